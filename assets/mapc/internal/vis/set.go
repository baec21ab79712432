package vis

import (
	"encoding/binary"
	"iter"
	"math/bits"
)

// set holds one bit for each cluster.
type set []uint64

func newSets(count, clusters int) []set {
	words := (clusters + 63) / 64
	all, sets := make(set, count*words), make([]set, count)
	for i := range sets {
		sets[i] = all[i*words : (i+1)*words : (i+1)*words]
	}
	return sets
}

func (s set) has(cluster int32) bool { return s[cluster>>6]&(1<<(cluster&63)) != 0 }

func (s set) add(cluster int32) { s[cluster>>6] |= 1 << (cluster & 63) }

func (s set) remove(cluster int32) { s[cluster>>6] &^= 1 << (cluster & 63) }

func (s set) addAll(other set) {
	for i, word := range other {
		s[i] |= word
	}
}

// addCommon adds the clusters that are in both a and b.
func (s set) addCommon(a, b set) {
	for i, word := range a {
		s[i] |= word & b[i]
	}
}

// lacksCommon reports whether a and b share a cluster that is in neither s nor also.
func (s set) lacksCommon(a, b, also set) bool {
	for i, word := range a {
		if word&b[i]&^s[i]&^also[i] != 0 {
			return true
		}
	}
	return false
}

func (s set) count() (n int) {
	for _, word := range s {
		n += bits.OnesCount64(word)
	}
	return n
}

func (s set) all() iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for i, word := range s {
			for ; word != 0; word &= word - 1 {
				if !yield(int32(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

// encode returns the set as a row of the file, in which a zero and a count stand for that many zero bytes.
func (s set) encode(clusters int) (coded []byte) {
	var row []byte
	for _, word := range s {
		row = binary.LittleEndian.AppendUint64(row, word)
	}
	for i, b := range row[:(clusters+7)/8] {
		switch {
		case b != 0:
			coded = append(coded, b)
		case i > 0 && row[i-1] == 0 && coded[len(coded)-1] < 255:
			coded[len(coded)-1]++
		default:
			coded = append(coded, 0, 1)
		}
	}
	return coded
}
