package udp

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"
)

// LANTargets are the addresses, parted by spaces, that reach every server of a LAN on the default port.
const LANTargets = "255.255.255.255 ff02::1"

const (
	maxTargets = 64
	maxFound   = 256
)

// Found is a server that has answered. Nothing in it is authenticated.
type Found struct {
	Info
	Address   netip.AddrPort
	RoundTrip time.Duration
}

// Discover sends one query to each target, written as for Dial, and collects answers until ctx ends. It returns each
// server once, the nearest first. A link-local multicast address without a zone stands for that group on every interface.
// The error names the targets that could not be asked, and the result holds what the others gave.
func Discover(ctx context.Context, targets []string) ([]Found, error) {
	if len(targets) > maxTargets {
		return nil, fmt.Errorf("%d addresses to ask for servers: the limit is %d", len(targets), maxTargets)
	}
	s := search{found: map[cookie]Found{}}
	failures := make([]error, len(targets))
	for i, target := range targets {
		s.running.Go(func() { failures[i] = s.askTarget(ctx, target) })
	}
	s.running.Wait()
	return slices.SortedFunc(maps.Values(s.found), func(a, b Found) int {
		return cmp.Or(cmp.Compare(a.RoundTrip, b.RoundTrip), a.Address.Compare(b.Address))
	}), errors.Join(failures...)
}

type search struct {
	running sync.WaitGroup
	lock    sync.Mutex
	found   map[cookie]Found // by instance
}

// askTarget succeeds if any of the target's addresses could be asked.
func (s *search) askTarget(ctx context.Context, target string) error {
	host, err := parseEndpoint(target)
	if err != nil {
		return err
	}
	addresses, err := host.resolve(ctx)
	if err != nil {
		return err
	}
	if first := addresses[0]; first.Addr().Is6() && first.Addr().IsLinkLocalMulticast() && first.Addr().Zone() == "" {
		interfaces, err := net.Interfaces()
		if err != nil {
			return fmt.Errorf("cannot ask %s for servers: %w", host, err)
		}
		addresses = onEach(interfaces, first)
	}
	asked, failure := false, errors.New("no interface has multicast")
	for _, address := range addresses {
		failure = s.ask(ctx, address)
		asked = asked || failure == nil
	}
	if !asked {
		return fmt.Errorf("cannot ask %s for servers: %w", host, failure)
	}
	return nil
}

// onEach returns a group's address in the zone of each interface that can reach it.
func onEach(interfaces []net.Interface, group netip.AddrPort) (zoned []netip.AddrPort) {
	const needed = net.FlagUp | net.FlagMulticast
	for _, i := range interfaces {
		if i.Flags&needed == needed {
			zoned = append(zoned, netip.AddrPortFrom(group.Addr().WithZone(i.Name), group.Port()))
		}
	}
	return zoned
}

func (s *search) ask(ctx context.Context, address netip.AddrPort) error {
	socket, err := openSocketFor(address.Addr())
	if err != nil {
		return err
	}
	query := envelope{kind: kindQuery}
	rand.Read(query.nonce[:])
	sent := time.Now()
	if _, err := socket.WriteToUDPAddrPort(query.encode(), address); err != nil {
		return errors.Join(err, socket.Close())
	}
	context.AfterFunc(ctx, func() { socket.Close() })
	s.running.Go(func() {
		socket.readAll(func(datagram []byte, from netip.AddrPort) {
			if e, ok := parseEnvelope(datagram); ok && e.kind == kindAnswer && e.nonce == query.nonce {
				if info, ok := parseInfo(e.payload); ok {
					s.note(e.cookie, Found{info, from, time.Since(sent)})
				}
			}
		})
	})
	return nil
}

// note keeps a server's first answer, or its first over IPv4, whose address is easier to type.
func (s *search) note(instance cookie, answer Found) {
	s.lock.Lock()
	defer s.lock.Unlock()
	former, seen := s.found[instance]
	if !seen && len(s.found) < maxFound || seen && !former.Address.Addr().Is4() && answer.Address.Addr().Is4() {
		s.found[instance] = answer
	}
}
