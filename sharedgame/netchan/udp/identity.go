package udp

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"errors"
	"fmt"
	"io/fs"

	"glint/assets/atomicfile"
	"glint/assets/text"
	"glint/assets/vfs"
)

const maxKeyFile = 1 << 20

// Fingerprint is the SHA-256 of a server's public key.
type Fingerprint [sha256.Size]byte

func (f Fingerprint) String() string { return "SHA256:" + base64.RawStdEncoding.EncodeToString(f[:]) }

func fingerprintOf(certificate []byte) (Fingerprint, error) {
	parsed, err := x509.ParseCertificate(certificate)
	if err != nil {
		return Fingerprint{}, err
	}
	return sha256.Sum256(parsed.RawSubjectPublicKeyInfo), nil
}

// Identity is the key by which clients know a server.
type Identity struct {
	certificate tls.Certificate
	fingerprint Fingerprint
}

// Fingerprint returns what clients remember of the key.
func (i Identity) Fingerprint() Fingerprint { return i.fingerprint }

// LoadIdentity reads the key in a file, which it makes if there is none. It never replaces a damaged one.
func LoadIdentity(path string) (Identity, error) {
	data, err := vfs.ReadPathWithin(path, maxKeyFile)
	if errors.Is(err, fs.ErrNotExist) {
		data, err = createKey(path)
	}
	if err != nil {
		return Identity{}, fmt.Errorf("the server's key: %w", err)
	}
	identity, err := parseIdentity(data)
	if err != nil {
		return Identity{}, fmt.Errorf("the server's key %s is damaged: %w. Restore it, or delete it to get a new one, "+
			"which players who have been here will be warned of", path, err)
	}
	return identity, nil
}

func createKey(path string) ([]byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, err
	}
	encoded, err := x509.MarshalPKCS8PrivateKey(key)
	if err != nil {
		return nil, err
	}
	data := pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: encoded})
	return data, atomicfile.Write(path, data, 0o600)
}

func parseIdentity(data []byte) (Identity, error) {
	block, _ := pem.Decode([]byte(text.Decode(data)))
	if block == nil {
		return Identity{}, errors.New("it holds no PEM block")
	}
	parsed, err := x509.ParsePKCS8PrivateKey(block.Bytes)
	key, ok := parsed.(*ecdsa.PrivateKey)
	if err != nil || !ok || key.Curve != elliptic.P256() {
		return Identity{}, errors.New("it holds no P-256 key in PKCS #8")
	}
	// DTLS wants a certificate, of which clients read only the key.
	var blank x509.Certificate
	certificate, err := x509.CreateCertificate(rand.Reader, &blank, &blank, key.Public(), key)
	if err != nil {
		return Identity{}, err
	}
	fingerprint, err := fingerprintOf(certificate)
	return Identity{tls.Certificate{Certificate: [][]byte{certificate}, PrivateKey: key}, fingerprint}, err
}
