package udp

import (
	"net"
	"net/netip"
	"strconv"
	"syscall"
)

// send goes round package net, which would wait for room in a full buffer.
func (s *socket) send(datagram []byte, to netip.AddrPort) {
	_ = s.raw.Control(func(fd uintptr) {
		if s.ipv4 {
			_ = syscall.Sendto(int(fd), datagram, syscall.MSG_DONTWAIT, &syscall.SockaddrInet4{Port: int(to.Port()), Addr: to.Addr().As4()})
		} else {
			_ = syscall.Sendto(int(fd), datagram, syscall.MSG_DONTWAIT,
				&syscall.SockaddrInet6{Port: int(to.Port()), Addr: to.Addr().As16(), ZoneId: s.zoneIndex(to.Addr().Zone())})
		}
	})
}

// zoneIndex returns the number of the interface that the zone of a link-local address names.
func (s *socket) zoneIndex(zone string) uint32 {
	if zone == "" {
		return 0
	}
	if index, known := s.zones.Load(zone); known {
		return index.(uint32)
	}
	index, _ := strconv.Atoi(zone)
	if named, err := net.InterfaceByName(zone); err == nil {
		index = named.Index
	}
	s.zones.Store(zone, uint32(index))
	return uint32(index)
}
