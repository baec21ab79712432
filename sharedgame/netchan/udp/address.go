// Package udp carries netchan's datagrams over DTLS 1.2 over UDP, and finds servers on a LAN. See docs/transport.md.
package udp

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// DefaultPort is the port of an address that names none.
const DefaultPort = 27910

const (
	maxHostName = 253
	// maxResolved is how many of a name's addresses are tried.
	maxResolved = 8
)

// endpoint is an address as a player gives it, in one spelling.
type endpoint struct {
	host string
	port uint16
}

// parseEndpoint reads "host", "host:port", "[v6]:port", "[v6]" or a bare IPv6 address.
func parseEndpoint(address string) (endpoint, error) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		host, port = address, strconv.Itoa(DefaultPort)
		if strings.HasPrefix(host, "[") && strings.HasSuffix(host, "]") {
			host = host[1 : len(host)-1]
		}
	}
	number, err := strconv.ParseUint(port, 10, 16)
	if err != nil || number == 0 {
		return endpoint{}, fmt.Errorf("%q is not an address: the port must be from 1 to 65535", address)
	}
	if ip, err := netip.ParseAddr(host); err == nil && (ip.Zone() == "" || isName(ip.Zone())) {
		return endpoint{ip.Unmap().String(), uint16(number)}, nil
	}
	if !isName(host) {
		return endpoint{}, fmt.Errorf("%q is not an address: give a host's name or IP address, with or without :port", address)
	}
	return endpoint{strings.ToLower(host), uint16(number)}, nil
}

// Reaches reports whether an address is plainly that of a port of this machine. It looks no name up, and fails on what Dial cannot read.
func Reaches(address string, bound netip.AddrPort) (bool, error) {
	e, err := parseEndpoint(address)
	if err != nil || e.port != bound.Port() {
		return false, err
	}
	ip, _ := netip.ParseAddr(e.host) // not valid for a name
	if e.host == "localhost" {
		return bound.Addr().IsLoopback() || bound.Addr().IsUnspecified(), nil
	}
	if !bound.Addr().IsUnspecified() {
		return ip == bound.Addr(), nil
	}
	return ip.IsLoopback() || slices.Contains(ownAddresses(), ip), nil
}

// Addresses returns what others can type to reach a port of this machine: one to three addresses.
func Addresses(bound netip.AddrPort) (addresses []string) {
	const most = 3
	for _, ip := range ownAddresses() {
		if bound.Addr().IsUnspecified() && ip.IsGlobalUnicast() {
			addresses = append(addresses, netip.AddrPortFrom(ip, bound.Port()).String())
		}
	}
	if len(addresses) == 0 {
		return []string{bound.String()}
	}
	return addresses[:min(len(addresses), most)]
}

// ownAddresses lists none if the system does not tell.
func ownAddresses() (ips []netip.Addr) {
	own, _ := net.InterfaceAddrs()
	for _, address := range own {
		if prefix, err := netip.ParsePrefix(address.String()); err == nil {
			ips = append(ips, prefix.Addr())
		}
	}
	return ips
}

func isName(name string) bool {
	return name != "" && len(name) <= maxHostName && !strings.ContainsFunc(name, func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("-._", r)
	})
}

func (e endpoint) String() string { return net.JoinHostPort(e.host, strconv.Itoa(int(e.port))) }

func (e endpoint) resolve(ctx context.Context) ([]netip.AddrPort, error) {
	if ip, err := netip.ParseAddr(e.host); err == nil {
		return []netip.AddrPort{netip.AddrPortFrom(ip, e.port)}, nil
	}
	ips, err := net.DefaultResolver.LookupNetIP(ctx, "ip", e.host)
	if err != nil {
		return nil, fmt.Errorf("cannot find the host %s: %w", e.host, err)
	}
	var addresses []netip.AddrPort
	for _, ip := range ips[:min(len(ips), maxResolved)] {
		addresses = append(addresses, netip.AddrPortFrom(ip.Unmap(), e.port))
	}
	return addresses, nil
}
