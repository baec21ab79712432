package udp

import (
	"bytes"
	"net/netip"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func TestAddresses(t *testing.T) {
	for address, want := range map[string]string{
		"Host.test": "host.test:27910", "host:1": "host:1", "10.0.0.1": "10.0.0.1:27910", "::ffff:10.0.0.1": "10.0.0.1:27910",
		"::1": "[::1]:27910", "[::1]": "[::1]:27910", "[0::1]:65535": "[::1]:65535", "fe80::1%eth0": "[fe80::1%eth0]:27910",
		"": "", ":1": "", "host:": "", "host:0": "", "host:65536": "", "host:x": "", "a b": "", "a\nb": "", "a;quit": "", "a:b:c": "",
		"fe80::1%a\nb": "", strings.Repeat("a", 254): "",
	} {
		if got, err := parseEndpoint(address); (err != nil) != (want == "") || err == nil && got.String() != want {
			t.Errorf("%q: got %v, %v; want %q", address, got, err, want)
		}
	}
}

func TestAHostKnowsItsOwnAddress(t *testing.T) {
	for _, c := range []struct {
		address, bound string
		want           bool
	}{
		{"127.0.0.1", "[::]:27910", true}, {"LocalHost:5", "127.0.0.1:5", true}, {"[::1]:5", "[::1]:5", true},
		{"127.0.0.1:6", "[::]:5", false}, {"127.0.0.2:5", "127.0.0.1:5", false}, {"203.0.113.1", "[::]:27910", false}, {"example.org", "[::]:27910", false},
	} {
		if got, err := Reaches(c.address, netip.MustParseAddrPort(c.bound)); got != c.want || err != nil {
			t.Errorf("%+v: got %v, %v", c, got, err)
		}
	}
}

func TestListenRefusesBadSettings(t *testing.T) {
	key := newIdentity(t)
	_, badIP := Listen("nowhere", 0, key)
	_, badPort := Listen(loopback, 65536, key)
	_, noKey := Listen(loopback, 0, Identity{})
	for want, err := range map[string]error{`"nowhere"`: badIP, "port 65536": badPort, "without a key": noKey} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestOriginOfIPv6IsItsNetwork(t *testing.T) {
	for address, want := range map[string]string{"10.1.2.3:4": "10.1.2.3/32", "[2001:db8:1:2:3::4]:5": "2001:db8:1:2::/64", "[fe80::1%a]:1": "fe80::/64"} {
		if got := originOf(netip.MustParseAddrPort(address)); got.String() != want {
			t.Errorf("%s: got %v", address, got)
		}
	}
}

func FuzzEndpoint(f *testing.F) {
	f.Add("[fe80::1%eth0]:1")
	f.Add("Host")
	f.Fuzz(func(t *testing.T, address string) {
		if e, err := parseEndpoint(address); err == nil && !e.begins(e.String()+" key") {
			t.Errorf("%q would not be found again as %q", address, e)
		}
	})
}

func FuzzEnvelope(f *testing.F) {
	f.Add(envelope{kindAnswer, nonce{1}, cookie{2}, []byte("payload")}.encode())
	f.Add(envelope{kind: kindQuery}.encode())
	f.Fuzz(func(t *testing.T, datagram []byte) {
		if e, ok := parseEnvelope(datagram); ok {
			if again := e.encode(); len(again) > len(datagram) || !bytes.HasPrefix(datagram, again[:envelopeHeader+len(e.payload)]) {
				t.Errorf("%x was read as %+v", datagram, e)
			}
		}
	})
}

func FuzzInfo(f *testing.F) {
	f.Add((&Info{HostName: "Größe", Map: "duel", Players: 3}).encode())
	f.Add([]byte("\x01\x00\x00\x00\x00\x00\x00\x00\x00\x03\x1b\n\xff\x00\xff" + strings.Repeat("é", 200)))
	f.Fuzz(func(t *testing.T, data []byte) {
		info, _ := parseInfo(data)
		for _, text := range info.texts() {
			if len(*text) > 64 || !utf8.ValidString(*text) || strings.ContainsFunc(*text, unicode.IsControl) {
				t.Errorf("took %q", *text)
			}
		}
		if again, _ := parseInfo(info.encode()); again != info {
			t.Errorf("%+v comes back as %+v", info, again)
		}
	})
}

func FuzzRecord(f *testing.F) {
	l := serve(f, defaultLimits())
	client, server := join(f, l, l.Addr())
	l.Close()
	// Its own records are as foreign to an end as any forgery, so nothing may open.
	f.Add(must(server.records.seal(23, []byte("data"))))
	f.Add(must(client.records.seal(21, []byte{1, 0}))[:22])
	f.Fuzz(func(t *testing.T, datagram []byte) {
		if _, payload, ok := server.records.open(bytes.Clone(datagram)); ok {
			t.Errorf("opened %q", payload)
		}
	})
}
