package download

import (
	"errors"
	"fmt"
	"slices"
)

// maxPiece is the most that Next gives at once, but for the manifest.
const maxPiece = 64 << 10

// Sender serves one client. It answers one request, so it sends each file once at most. It belongs to one goroutine.
type Sender struct {
	catalog *Catalog
	greeted bool
	wanted  selection // nil until the request
	file    int       // all before it are sent or not wanted
	sent    int64     // of that file
}

// selection has a bit for each file of a manifest.
type selection []byte

func newSelection(files int) selection { return make(selection, (files+7)/8) }
func (s selection) has(file int) bool  { return s[file/8]>>(file%8)&1 != 0 }
func (s selection) add(file int)       { s[file/8] |= 1 << (file % 8) }

// NewSender returns the sender for one more client.
func (c *Catalog) NewSender() *Sender { return &Sender{catalog: c} }

// Handle takes a client's message, and does not keep the slice.
func (s *Sender) Handle(message []byte) error {
	if len(message) != 1+len(newSelection(s.catalog.files())) || message[0] != messageRequest {
		return errors.New("a malformed request for files")
	}
	if !s.greeted || s.wanted != nil {
		return errors.New("a request for files out of turn")
	}
	s.wanted = slices.Clone(message[1:])
	return nil
}

// Next returns the next message, or nil if nothing waits or the budget is under 2. It has at most budget bytes,
// unless it is the manifest, which has up to 2 MiB. The caller must not change it.
func (s *Sender) Next(budget int) ([]byte, error) {
	if budget < 2 {
		return nil, nil
	}
	if !s.greeted {
		s.greeted = true
		return s.catalog.manifest, nil
	}
	if !s.seek() {
		return nil, nil
	}
	piece := append(make([]byte, 0, min(budget, maxPiece)), messagePiece)
	for len(piece) < cap(piece) && s.seek() {
		from := s.catalog.offsets[s.file] + s.sent
		size := int(min(int64(cap(piece)-len(piece)), s.catalog.offsets[s.file+1]-from))
		if _, err := s.catalog.spool.ReadAt(piece[len(piece):len(piece)+size], from); err != nil {
			return nil, fmt.Errorf("reading a file to send: %w", err)
		}
		piece, s.sent = piece[:len(piece)+size], s.sent+int64(size)
	}
	return piece, nil
}

// Busy reports whether Next has something to give.
func (s *Sender) Busy() bool { return !s.greeted || s.seek() }

// seek goes on to a wanted file that has bytes left, and reports whether there is one.
func (s *Sender) seek() bool {
	for ; s.wanted != nil && s.file < s.catalog.files(); s.file, s.sent = s.file+1, 0 {
		if s.wanted.has(s.file) && s.catalog.offsets[s.file]+s.sent < s.catalog.offsets[s.file+1] {
			return true
		}
	}
	return false
}
