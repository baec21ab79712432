package vis

import (
	"bytes"
	"testing"
)

func TestLongRunsOfZerosAreSplit(t *testing.T) {
	const clusters = 8*600 + 1
	s := newSets(1, clusters)[0]
	s.add(1)
	s.add(8 * 300)
	if got, want := s.encode(clusters), []byte{2, 0, 255, 0, 44, 1, 0, 255, 0, 45}; !bytes.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
