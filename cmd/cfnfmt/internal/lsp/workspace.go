package lsp

import (
	"maps"
	"slices"
	"sync"
)

// A workspace contains the open documents, and records which of them are stale, meaning that they need new diagnostics.
// The stale documents are kept in a set instead of a queue, so that a document is checked only once even if many
// changes have arrived. A workspace is safe for concurrent use.
type workspace struct {
	mu        sync.Mutex
	documents map[string]*document // the open documents, by URI
	stale     map[string]bool      // the URIs whose diagnostics are out of date
	changed   chan struct{}        // receives a signal whenever a URI is added to the stale set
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

// set stores d as the current version of the document at uri. If d is nil, it removes the document instead. In both
// cases it marks the document's diagnostics as out of date.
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

// markStale schedules new diagnostics for a document, and signals that on the channel w.changed. It never blocks: if a
// signal is already waiting in the channel, that signal covers this change too. The caller must hold w.mu.
func (w *workspace) markStale(uri string) {
	w.stale[uri] = true
	select {
	case w.changed <- struct{}{}:
	default:
	}
}

// takeStale returns the URIs of the documents whose diagnostics are out of date, in sorted order. It also clears
// w.stale, so the next call does not return them again.
func (w *workspace) takeStale() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	uris := slices.Sorted(maps.Keys(w.stale))
	clear(w.stale)
	return uris
}
