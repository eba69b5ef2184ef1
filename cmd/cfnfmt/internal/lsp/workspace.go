package lsp

import (
	"maps"
	"slices"
	"sync"
)

// A workspace contains the open documents, and records which documents need new diagnostics. It keeps a set and not a
// queue, so a document is checked once however many changes have arrived. It is safe for concurrent use.
type workspace struct {
	mu        sync.Mutex
	documents map[string]*document // the open documents, by URI
	stale     map[string]bool      // the URIs whose diagnostics are out of date
	changed   chan struct{}        // receives a signal when a URI becomes stale
}

func newWorkspace() *workspace {
	return &workspace{
		documents: map[string]*document{},
		stale:     map[string]bool{},
		changed:   make(chan struct{}, 1),
	}
}

// get returns the current version of a document, or nil if the document is not open.
func (w *workspace) get(uri string) *document {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.documents[uri]
}

// set stores a new version of a document, or closes the document if d is nil. Either way its diagnostics become stale.
func (w *workspace) set(uri string, d *document) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if d == nil {
		delete(w.documents, uri)
	} else {
		w.documents[uri] = d
	}
	w.markStale(uri)
}

// markAllStale schedules new diagnostics for every open document.
func (w *workspace) markAllStale() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for uri := range w.documents {
		w.markStale(uri)
	}
}

// markStale schedules new diagnostics for a document. The caller must hold w.mu. It never blocks: if a signal is
// already waiting in the channel, that signal covers this change too.
func (w *workspace) markStale(uri string) {
	w.stale[uri] = true
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

// takeStale returns the sorted URIs whose diagnostics are out of date, and empties that set.
func (w *workspace) takeStale() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	uris := slices.Sorted(maps.Keys(w.stale))
	clear(w.stale)
	return uris
}
