package bsp

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"

	"glint/assets/internal/wire"
)

// RowSize returns the bytes in a row of one bit a cluster. Cluster c is bit c&7 of byte c>>3.
func (v *Visibility) RowSize() int { return (v.Clusters + 7) / 8 }

// VisibleFrom fills row, of RowSize bytes, with the clusters that may be seen from cluster.
// All are set for None and in a map without visibility data.
func (v *Visibility) VisibleFrom(cluster int, row []byte) {
	expandRow(v.Visible, cluster, row[:v.RowSize()])
}

// HearableFrom is VisibleFrom for the clusters that may be heard.
func (v *Visibility) HearableFrom(cluster int, row []byte) {
	expandRow(v.Hearable, cluster, row[:v.RowSize()])
}

// expandRow undoes the coding in which a zero byte and a count stand for that many zeros.
func expandRow(rows [][]byte, cluster int, row []byte) {
	if cluster < 0 || cluster >= len(rows) {
		for i := range row {
			row[i] = 0xFF
		}
		return
	}
	clear(row)
	coded := rows[cluster]
	for in, out := 0, 0; in < len(coded) && out < len(row); in++ {
		if coded[in] != 0 {
			row[out] = coded[in]
			out++
		} else if in++; in < len(coded) {
			out += int(coded[in])
		}
	}
}

func decodeVisibility(lump []byte, leafs []Leaf) (Visibility, error) {
	var clusters uint32
	if len(lump) >= 4 {
		clusters = binary.LittleEndian.Uint32(lump)
	}
	if clusters > maxClusters {
		return Visibility{}, fmt.Errorf("%d clusters pass the limit of %d", clusters, maxClusters)
	}
	if clusters == 0 {
		var v Visibility
		for _, leaf := range leafs {
			v.Clusters = max(v.Clusters, min(int(leaf.Cluster)+1, maxClusters))
		}
		return v, nil
	}
	offsets, err := wire.Records[[2]uint32](lump, "offsets", 4, clusters)
	if err != nil {
		return Visibility{}, err
	}
	lump = bytes.Clone(lump)
	v := Visibility{Clusters: int(clusters), Visible: make([][]byte, clusters), Hearable: make([][]byte, clusters)}
	for cluster, pair := range offsets {
		for set, rows := range [][][]byte{v.Visible, v.Hearable} {
			if rows[cluster], err = codedRow(lump, pair[set], v.RowSize()); err != nil {
				return Visibility{}, fmt.Errorf("cluster %d: %w", cluster, err)
			}
		}
	}
	return v, nil
}

// codedRow returns the bytes from offset on that expand to size bytes.
// The last run of zeros may overshoot, as it does in real maps.
func codedRow(lump []byte, offset uint32, size int) ([]byte, error) {
	end := int(offset)
	for filled := 0; filled < size; {
		switch {
		case end < len(lump) && lump[end] != 0:
			end, filled = end+1, filled+1
		case end+1 >= len(lump):
			return nil, errors.New("its row passes the end of the lump")
		case lump[end+1] == 0:
			return nil, errors.New("its row holds a run of no length")
		default:
			end, filled = end+2, filled+int(lump[end+1])
		}
	}
	return lump[offset:end:end], nil
}

func (v *Visibility) encode() ([]byte, error) {
	if len(v.Visible) == 0 && len(v.Hearable) == 0 {
		return nil, nil
	}
	if len(v.Visible) != v.Clusters || len(v.Hearable) != v.Clusters {
		return nil, fmt.Errorf("%d clusters have %d visible and %d hearable rows", v.Clusters, len(v.Visible), len(v.Hearable))
	}
	directory := binary.LittleEndian.AppendUint32(nil, uint32(v.Clusters))
	var rows []byte
	for cluster := range v.Clusters {
		for _, row := range [][]byte{v.Visible[cluster], v.Hearable[cluster]} {
			directory = binary.LittleEndian.AppendUint32(directory, uint32(4+8*v.Clusters+len(rows)))
			rows = append(rows, row...)
		}
	}
	return append(directory, rows...), nil
}
