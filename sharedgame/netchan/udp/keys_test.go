package udp

import (
	"crypto"
	"crypto/sha256"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestIdentityIsMadeOnceAndKeptPrivate(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "key")
	first, second := must(LoadIdentity(path)), must(LoadIdentity(path))
	if first.Fingerprint() != second.Fingerprint() || first.Fingerprint() == newIdentity(t).Fingerprint() {
		t.Errorf("the fingerprints are %v and %v", first.Fingerprint(), second.Fingerprint())
	}
	if mode := must(os.Stat(path)).Mode(); mode != 0o600 {
		t.Errorf("the mode is %v", mode)
	}
	block, _ := pem.Decode(must(os.ReadFile(path)))
	public := must(x509.ParsePKCS8PrivateKey(block.Bytes)).(crypto.Signer).Public()
	if first.Fingerprint() != sha256.Sum256(must(x509.MarshalPKIXPublicKey(public))) {
		t.Error("the fingerprint is not that of the public key")
	}
}

func TestDamagedIdentityIsLeftAlone(t *testing.T) {
	path := filepath.Join(t.TempDir(), "key")
	for _, damaged := range []string{"", "junk", "-----BEGIN PRIVATE KEY-----\nAAAA\n-----END PRIVATE KEY-----\n"} {
		must(0, os.WriteFile(path, []byte(damaged), 0o600))
		if _, err := LoadIdentity(path); err == nil || !strings.Contains(err.Error(), path+" is damaged") {
			t.Errorf("%q: %v", damaged, err)
		}
		if string(must(os.ReadFile(path))) != damaged {
			t.Errorf("%q was overwritten", damaged)
		}
	}
}

func TestChangedKeyStopsAClientUntilItIsForgotten(t *testing.T) {
	hosts := KnownHosts(filepath.Join(t.TempDir(), "new", "known_hosts"))
	const address = "example.test:1"
	visit := func(l *Listener) error {
		conn, err := Dial(t.Context(), l.Addr().String(), hosts.Trust(address))
		if err == nil {
			conn.Close()
		}
		return err
	}
	old, other := serve(t, defaultLimits()), serve(t, defaultLimits())
	must(0, errors.Join(visit(old), visit(old)))
	err := visit(other)
	if _, ok := errors.AsType[*KeyChangedError](err); !ok {
		t.Fatalf("got %v", err)
	}
	for _, want := range []string{old.identity.Fingerprint().String(), other.identity.Fingerprint().String(), string(hosts), "forget_host " + address} {
		if !strings.Contains(err.Error(), want) {
			t.Errorf("%q lacks %q", err, want)
		}
	}
	awaitClosed(t, accept(t, other))
	must(0, errors.Join(visit(old), hosts.Forget(address), visit(other)))
	if err := hosts.Forget("stranger.test"); err == nil || !strings.Contains(err.Error(), "no key for stranger.test:27910") {
		t.Errorf("forgetting a stranger: %v", err)
	}
}

func TestKnownHostsKeepsWhatItsOwnerWrote(t *testing.T) {
	hosts, key := KnownHosts(filepath.Join(t.TempDir(), "known_hosts")), Fingerprint{1}
	written := "# größe\r\n\r\n  Example.TEST\t" + key.String() + " a friend\r\ncut.test"
	must(0, os.WriteFile(string(hosts), must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes([]byte(written))), 0o600))
	if hosts.Trust("example.test:27910")(Fingerprint{2}) == nil || hosts.Trust("cut.test")(key) == nil {
		t.Error("trusted a key that the file does not have")
	}
	must(0, errors.Join(hosts.Trust("example.test")(key), hosts.Trust("0:0::1")(key)))
	want := strings.ReplaceAll(written, "\r", "") + "\n[::1]:27910 SHA256:AQ" + strings.Repeat("A", 41) + "\n"
	if got := string(must(os.ReadFile(string(hosts)))); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAKeyIsKnownWhateverEndsTheLines(t *testing.T) {
	for _, end := range []string{"\n", "\r\n", "\r"} {
		file := filepath.Join(t.TempDir(), "hosts")
		if err := os.WriteFile(file, []byte("# mine"+end+"example.org SHA256:old"+end), 0o644); err != nil {
			t.Fatal(err)
		}
		var changed *KeyChangedError
		if err := KnownHosts(file).Trust("example.org")(Fingerprint{}); !errors.As(err, &changed) {
			t.Errorf("with %q another key gives %v", end, err)
		}
	}
}

// FuzzKnownHosts checks that whatever the file holds, a key that was trusted once stays the only one until it is forgotten.
func FuzzKnownHosts(f *testing.F) {
	f.Add([]byte("\xef\xbb\xbf# caf\xe9\r\n  Example.TEST\tSHA256:old a friend\r\n[::1]:27910 SHA256:x\rcut.test"), "example.test")
	f.Add([]byte("\xff\xfea\x00 \x00b\x00"), "0:0::1")
	hosts := KnownHosts(filepath.Join(f.TempDir(), "known_hosts"))
	f.Fuzz(func(t *testing.T, file []byte, address string) {
		must(0, os.WriteFile(string(hosts), file, 0o600))
		trust := hosts.Trust(address)
		if trust(Fingerprint{1}) != nil {
			if string(must(os.ReadFile(string(hosts)))) != string(file) {
				t.Error("a refusal changed the file")
			}
			return
		}
		if first, other := trust(Fingerprint{1}), trust(Fingerprint{2}); first != nil || other == nil {
			t.Errorf("the same key gives %v, and another %v", first, other)
		}
		if err := errors.Join(hosts.Forget(address), trust(Fingerprint{2})); err != nil {
			t.Errorf("after forgetting: %v", err)
		}
	})
}
