package nav

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"

	"glint/assets"
	"glint/sharedgame/collide"
)

// version changes whenever Build would give another mesh, or the layout of a file changes.
const version = 4

// Load returns what Build would, from a cache if that has it. The cache may be nil.
// The mesh is good even with an error, which says why it could not be kept.
func Load(cache assets.Cache, level *assets.Level, world *collide.Map, fixtures []Fixture, hull Hull) (*Mesh, error) {
	return blankMesh(world, fixtures, hull).load(cache, level)
}

func (m *Mesh) load(cache assets.Cache, level *assets.Level) (*Mesh, error) {
	if cache == nil {
		return m.build(), nil
	}
	// One file for each map and hull, so that a map that is being edited does not fill the disk.
	name := fmt.Sprintf("nav/%x", sha256.Sum256(fmt.Append(nil, level.Name, m.hull)))
	inputs := fmt.Append(nil, version, level.Hash, m.hull, m.fixtures, m.athlete)
	if m.decode(cache.Read(name), inputs) {
		return m.finish(), nil
	}
	m.regions, m.links = nil, nil
	body, err := m.build().encode()
	if err == nil {
		err = cache.Write(name, append(seal(inputs, body), body...))
	}
	return m, err
}

func (m *Mesh) encode() ([]byte, error) {
	body, err := binary.Append(binary.LittleEndian.AppendUint32(nil, uint32(len(m.regions))), binary.LittleEndian, m.regions)
	if err != nil {
		return nil, err
	}
	return binary.Append(body, binary.LittleEndian, m.links)
}

// seal begins a file. It fits only if neither the file nor what it was made from has changed.
func seal(inputs, body []byte) []byte {
	sum := sha256.Sum256(slices.Concat(inputs, body))
	return sum[:]
}

func (m *Mesh) decode(file, inputs []byte) bool {
	const countSize = 4
	if len(file) < sha256.Size+countSize || !bytes.Equal(file[:sha256.Size], seal(inputs, file[sha256.Size:])) {
		return false
	}
	count, body := int64(binary.LittleEndian.Uint32(file[sha256.Size:])), file[sha256.Size+countSize:]
	split := count * int64(binary.Size(region{}))
	if split > int64(len(body)) {
		return false
	}
	m.regions, m.links = make([]region, count), make([]link, len(body[split:])/binary.Size(link{}))
	_, badRegions := binary.Decode(body, binary.LittleEndian, m.regions)
	_, badLinks := binary.Decode(body[split:], binary.LittleEndian, m.links)
	return badRegions == nil && badLinks == nil &&
		!slices.ContainsFunc(m.links, func(l link) bool { return int64(l.To) >= count || l.Kind >= linkKinds }) &&
		!slices.ContainsFunc(m.regions, func(r region) bool {
			return int64(r.Links.First)+int64(r.Links.Count) > int64(len(m.links)) || int(max(r.Traits.On, slices.Max(r.Traits.Within[:]))) > len(m.fixtures)
		})
}
