package udp

import (
	"context"
	"maps"
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"
)

func TestFreeRunningDiscoveryListsEachServerOnce(t *testing.T) {
	t.Parallel()
	near, far, hidden := serve(t, defaultLimits()), serve(t, defaultLimits()), serve(t, defaultLimits())
	info := Info{"Größe", "duel", "ctf", 3, 2, 64, true, 7}
	near.SetInfo(info)
	far.SetInfo(Info{HostName: "a\x1b[2J\n\u202e\xffb", Map: "x" + strings.Repeat("é", 99), Players: -1, Bots: 1 << 20})
	const delay = 20 * time.Millisecond
	slow := newRelay(t, far.Addr(), func([]byte, bool) []time.Duration { return []time.Duration{delay} })

	ctx, cancel := context.WithTimeout(t.Context(), time.Second)
	defer cancel()
	found, err := Discover(ctx, []string{near.Addr().String(), near.Addr().String(), "a b", slow.front.address().String(), hidden.Addr().String()})
	if err == nil || !strings.Contains(err.Error(), `"a b"`) {
		t.Errorf("a bad target: %v", err)
	}
	got := map[netip.AddrPort]Info{}
	for _, server := range found {
		got[server.Address] = server.Info
		if server.Address != near.Addr() && server.RoundTrip < 2*delay {
			t.Errorf("the round trip is %v", server.RoundTrip)
		}
	}
	want := map[netip.AddrPort]Info{near.Addr(): info, slow.front.address(): {HostName: "a[2Jb", Map: "x" + strings.Repeat("é", 31), Bots: 65535}}
	if len(found) != 2 || !maps.Equal(got, want) {
		t.Errorf("found %+v", found)
	}
	if traffic := slow.traffic(); len(traffic) != 2 || len(traffic[1]) > len(traffic[0]) {
		t.Errorf("on the wire: %q", traffic)
	}
}

func TestServerOfBothFamiliesIsListedByIPv4(t *testing.T) {
	s, v4, v6 := search{found: map[cookie]Found{}}, netip.MustParseAddrPort("127.0.0.1:1"), netip.MustParseAddrPort("[::1]:1")
	for _, address := range []netip.AddrPort{v6, v4, v6} {
		s.note(cookie{1}, Found{Address: address})
	}
	if len(s.found) != 1 || s.found[cookie{1}].Address != v4 {
		t.Errorf("found %v", s.found)
	}
}

func TestGroupIsAskedOnEachInterfaceThatCan(t *testing.T) {
	interfaces := []net.Interface{{Name: "lo", Flags: net.FlagUp}, {Name: "down", Flags: net.FlagMulticast}, {Name: "lan", Flags: net.FlagUp | net.FlagMulticast}}
	if got := onEach(interfaces, netip.MustParseAddrPort("[ff02::1]:1")); !slices.Equal(got, []netip.AddrPort{netip.MustParseAddrPort("[ff02::1%lan]:1")}) {
		t.Errorf("got %v", got)
	}
}
