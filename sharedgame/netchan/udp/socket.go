package udp

import (
	"errors"
	"net"
	"net/netip"
	"sync"
	"syscall"
)

const (
	// maxWire is the size of the largest datagram that is read. None that is sent is as large.
	maxWire = 1400
	// socketBuffer is asked of the system for each direction, which may grant less.
	socketBuffer = 4 << 20
)

// port is a UDP socket on which sending never blocks, and a failure to send is a lost datagram.
type port interface {
	send(datagram []byte, to netip.AddrPort)
	// readAll hands each datagram to handle, which may change it but not keep it, until the port is closed.
	readAll(handle func(datagram []byte, from netip.AddrPort))
	address() netip.AddrPort
	Close() error
}

// socket is a port that Go's runtime watches.
type socket struct {
	*net.UDPConn
	raw   syscall.RawConn
	ipv4  bool
	zones sync.Map // interfaces' numbers by name
}

// openSocket binds ip, or with the zero address every interface of both families.
func openSocket(ip netip.Addr, number uint16) (*socket, error) {
	network := "udp"
	if ip.Is4() {
		network = "udp4"
	}
	conn, err := net.ListenUDP(network, net.UDPAddrFromAddrPort(netip.AddrPortFrom(ip, number)))
	if err != nil {
		return nil, err
	}
	raw, err := conn.SyscallConn()
	if err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	// The system's default sizes work too.
	_, _ = conn.SetReadBuffer(socketBuffer), conn.SetWriteBuffer(socketBuffer)
	s := &socket{UDPConn: conn, raw: raw}
	s.ipv4 = s.address().Addr().Is4()
	return s, nil
}

// openSocketFor opens a client's socket. It is not connected: a host with several addresses may answer from another.
func openSocketFor(peer netip.Addr) (*socket, error) {
	switch {
	case peer.IsLoopback() && peer.Is4():
		return openSocket(netip.AddrFrom4([4]byte{127, 0, 0, 1}), 0)
	case peer.IsLoopback():
		return openSocket(netip.IPv6Loopback(), 0)
	case peer.Is4():
		return openSocket(netip.IPv4Unspecified(), 0)
	}
	return openSocket(netip.IPv6Unspecified(), 0)
}

func (s *socket) address() netip.AddrPort {
	return unmap(s.LocalAddr().(*net.UDPAddr).AddrPort())
}

func (s *socket) readAll(handle func(datagram []byte, from netip.AddrPort)) {
	buf := make([]byte, maxWire+1)
	for {
		n, from, err := s.ReadFromUDPAddrPort(buf)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		// Other errors are about one datagram.
		if err == nil && n <= maxWire {
			handle(buf[:n], unmap(from))
		}
	}
}

func unmap(address netip.AddrPort) netip.AddrPort {
	return netip.AddrPortFrom(address.Addr().Unmap(), address.Port())
}
