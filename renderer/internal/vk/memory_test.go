package vk

import "testing"

func TestMemoryType(t *testing.T) {
	const all, coherent = 1<<32 - 1, 4
	card := []MemoryProperty{0, DeviceLocal, DeviceLocal | HostVisible, HostVisible, HostCached}
	laptop := []MemoryProperty{DeviceLocal, DeviceLocal | HostCached&^coherent, DeviceLocal | HostVisible}
	for _, c := range []struct {
		what    string
		types   []MemoryProperty
		allowed uint32
		wanted  MemoryProperty
		want    int
	}{
		{"a card's image", card, all, DeviceLocal, 1},
		{"a card's image that one type cannot hold", card, 0b11101, DeviceLocal, 2},
		{"a card's staging", card, all, HostVisible, 3},
		{"a card's reading back", card, all, HostCached, 4},
		{"a laptop's staging", laptop, all, HostVisible, 2},
		{"a laptop's reading back", laptop, all, HostCached, 2},
		{"what fits no type", laptop, 0b011, HostCached, -1},
	} {
		if got := memoryType(c.types, c.allowed, c.wanted); got != c.want {
			t.Errorf("%s takes type %d, want %d", c.what, got, c.want)
		}
	}
}
