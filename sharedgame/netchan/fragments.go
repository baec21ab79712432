package netchan

import "slices"

// maxPayload is the size of the largest unreliable payload.
const maxPayload = 512 << 10

func fragmentCount(total int) int { return (total + pieceSize - 1) / pieceSize }

// assembler joins fragments into payloads, and lets a payload through only if it is the newest yet.
type assembler struct {
	delivered uint32      // the sequence of the last payload let through
	partials  [4]assembly // several, since jitter interleaves the fragments of successive payloads
}

// assembly is a payload of which some fragments have come.
type assembly struct {
	sequence uint32
	data     []byte
	missing  int
	has      [maxPayload/pieceSize + 1]bool
}

// add takes in a fragment, and returns the payload that it completes, or nil.
func (a *assembler) add(sequence uint32, f fragment) []byte {
	if f.total == 0 || !after(sequence, a.delivered) {
		return nil
	}
	payload := f.data
	if len(f.data) < f.total {
		p := a.partial(sequence, f.total)
		if p == nil || len(p.data) != f.total || p.has[f.index] {
			return nil
		}
		copy(p.data[f.index*pieceSize:], f.data)
		p.has[f.index] = true
		if p.missing--; p.missing > 0 {
			return nil
		}
		payload = p.data
	}
	a.delivered = sequence
	return payload
}

// partial finds a payload's assembly, or starts it in place of the oldest. It returns nil if all are newer.
func (a *assembler) partial(sequence uint32, total int) *assembly {
	oldest := &a.partials[0]
	for i := range a.partials {
		p := &a.partials[i]
		if !after(p.sequence, a.delivered) {
			p.sequence = a.delivered // so that an idle one never looks new when the count wraps
		}
		if p.sequence == sequence {
			return p
		}
		if after(oldest.sequence, p.sequence) {
			oldest = p
		}
	}
	if after(oldest.sequence, sequence) {
		return nil
	}
	*oldest = assembly{
		sequence: sequence,
		data:     slices.Grow(oldest.data[:0], total)[:total],
		missing:  fragmentCount(total),
	}
	return oldest
}
