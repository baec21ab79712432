//go:build !linux

package udp

import "net/netip"

func (s *socket) send(datagram []byte, to netip.AddrPort) {
	_, _ = s.WriteToUDPAddrPort(datagram, to)
}

func openServerPort(ip netip.Addr, number uint16) (port, error) { return openSocket(ip, number) }
