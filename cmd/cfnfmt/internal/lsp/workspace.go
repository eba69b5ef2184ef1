package lsp

import (
	"maps"
	"slices"
	"sync"
)

// A workspace holds the open documents, and notes whose diagnostics are stale.
// However fast a user types, that is one note for each document, not a queue.
type workspace struct {
	mu        sync.Mutex
	documents map[string]*document
	stale     map[string]bool
	changed   chan struct{}
}

func newWorkspace() *workspace {
	return &workspace{
		documents: map[string]*document{},
		stale:     map[string]bool{},
		changed:   make(chan struct{}, 1),
	}
}

func (w *workspace) get(uri string) *document {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.documents[uri]
}

// set closes the document if d is nil.
func (w *workspace) set(uri string, d *document) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if d == nil {
		delete(w.documents, uri)
	} else {
		w.documents[uri] = d
	}
	w.touch(uri)
}

func (w *workspace) touchAll() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for uri := range w.documents {
		w.touch(uri)
	}
}

// touch needs w.mu held. It never waits: one signal stands for any number of changes.
func (w *workspace) touch(uri string) {
	w.stale[uri] = true
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

func (w *workspace) takeStale() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	uris := slices.Sorted(maps.Keys(w.stale))
	clear(w.stale)
	return uris
}
