package download

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/klauspost/compress/zstd"

	"glint/assets"
)

// Progress is how far a download is, in bytes before compression.
type Progress struct {
	File        string // that is arriving: printable text of up to 200 bytes, or "" at the end
	Done, Total int64
}

// Fetcher gets what a client lacks of one manifest. It is for one goroutine at a time.
type Fetcher struct {
	library  *assets.Library
	cache    cache
	manifest *manifest
	level    *assets.Level     // if the library has it
	borrowed map[string]string // paths in the cache, of the files that the search path lacks
	request  []byte

	awaited  []entry
	arriving *arrival // the first of them
	pending  bytes.Buffer
	decoder  *zstd.Decoder
	block    []byte
	progress Progress
	failure  error
}

// NewFetcher checks a manifest, and works out what is lacking. Files go into the folder "downloads" of cacheFolder.
// It loads the map if the library has one of that name, and reads what the cache has, so it can take a while.
func NewFetcher(library *assets.Library, cacheFolder string, manifest []byte) (*Fetcher, error) {
	return newFetcher(library, cache{filepath.Join(cacheFolder, "downloads"), maxCacheSize}, manifest)
}

func newFetcher(library *assets.Library, cache cache, message []byte) (*Fetcher, error) {
	m, err := parseManifest(message)
	if err != nil {
		return nil, fmt.Errorf("the server's list of files is refused: %w", err)
	}
	f := &Fetcher{library: library, cache: cache, manifest: m, borrowed: map[string]string{}}
	f.level, _ = library.LevelWithID(m.Level, hex.EncodeToString(m.LevelHash[:])) // or else it is fetched
	wanted, kept := f.plan()
	if f.Done() {
		return f, nil
	}
	f.request, f.block = append([]byte{messageRequest}, wanted...), make([]byte, blockSize)
	f.decoder, err = zstd.NewReader(nil, zstd.WithDecoderConcurrency(1), zstd.WithDecodeAllCapLimit(true), zstd.WithDecoderMaxMemory(blockSize))
	if err != nil {
		return nil, err
	}
	if err := cache.makeRoom(f.awaited, kept); err != nil {
		return nil, fmt.Errorf("the cache of downloads: %w", err)
	}
	// Empty files have no blocks, and may be all that is lacking.
	if err := f.unpack(); err != nil {
		return nil, f.fail(err)
	}
	if f.Done() {
		f.request = nil
	}
	return f, nil
}

// plan returns the files to ask for, and the paths in the cache that the level will use.
func (f *Fetcher) plan() (wanted selection, kept map[string]bool) {
	wanted, kept = newSelection(len(f.manifest.Files)), map[string]bool{}
	for i, file := range f.manifest.Files {
		path := f.cache.path(file.Hash)
		if i < f.manifest.mapFiles() {
			if f.level != nil {
				continue
			}
		} else if _, has := f.library.Files().Changed(file.Path); has {
			continue
		} else {
			f.borrowed[file.Path] = path
		}
		if !kept[path] && !f.cache.holds(file) {
			wanted.add(i)
			f.awaited = append(f.awaited, file)
			f.progress.Total += file.Size
		}
		kept[path] = true
	}
	return wanted, kept
}

// Request returns the one message for the server, or nil if nothing is lacking.
func (f *Fetcher) Request() []byte { return f.request }

// Done reports whether every file has come.
func (f *Fetcher) Done() bool { return len(f.awaited) == 0 && f.failure == nil }

// Progress returns how far the download is.
func (f *Fetcher) Progress() Progress {
	progress := f.progress
	if len(f.awaited) > 0 {
		progress.File = f.awaited[0].Path
	}
	return progress
}

// Handle takes a message that follows the manifest, and does not keep the slice. After an error the download is over.
func (f *Fetcher) Handle(message []byte) error {
	if f.failure != nil {
		return f.failure
	}
	if len(message) < 2 || len(message) > maxPiece || message[0] != messagePiece {
		return f.fail(errors.New("the server sent a malformed piece"))
	}
	f.pending.Write(message[1:])
	if err := f.unpack(); err != nil {
		return f.fail(err)
	}
	return nil
}

func (f *Fetcher) fail(err error) error {
	if file := f.Progress().File; file != "" {
		f.failure = fmt.Errorf("downloading %s: %w", file, err)
	} else {
		f.failure = fmt.Errorf("downloading: %w", err)
	}
	f.Close()
	return f.failure
}

// unpack stores the whole blocks that are pending.
func (f *Fetcher) unpack() (err error) {
	for len(f.awaited) > 0 {
		if f.arriving == nil {
			if f.arriving, err = f.cache.begin(f.awaited[0]); err != nil {
				return err
			}
		}
		for f.arriving.written < f.arriving.Size {
			block, err := f.nextBlock(int(min(blockSize, f.arriving.Size-f.arriving.written)))
			if block == nil {
				return err
			}
			if err := f.arriving.write(block); err != nil {
				return err
			}
			f.progress.Done += int64(len(block))
		}
		if err := f.cache.commit(f.arriving); err != nil {
			return err
		}
		f.arriving, f.awaited = nil, f.awaited[1:]
	}
	if f.pending.Len() > 0 {
		return errors.New("the server sent more than was asked for")
	}
	return nil
}

// nextBlock returns a block of a size, or nil if some of it has yet to come.
func (f *Fetcher) nextBlock(size int) ([]byte, error) {
	if f.pending.Len() < blockHeader {
		return nil, nil
	}
	packed := binary.LittleEndian.Uint32(f.pending.Bytes())
	if packed > maxPackedBlock {
		return nil, fmt.Errorf("a block has %d bytes, and the limit is %d", packed, maxPackedBlock)
	}
	if f.pending.Len() < blockHeader+int(packed) {
		return nil, nil
	}
	block, err := f.decoder.DecodeAll(f.pending.Next(blockHeader + int(packed))[blockHeader:], f.block[:0])
	if err != nil {
		return nil, fmt.Errorf("a block is damaged: %w", err)
	}
	if len(block) != size {
		return nil, fmt.Errorf("a block unpacks to %d bytes, not %d", len(block), size)
	}
	return block, nil
}

// Finish returns the level, and a library that finds the server's files below the player's own.
// That is the player's own library if it lacks none.
func (f *Fetcher) Finish() (*assets.Level, *assets.Library, error) {
	if !f.Done() {
		return nil, nil, errors.New("the download has not finished")
	}
	level, library := f.level, f.library
	if level == nil {
		var err error
		if level, err = f.fetchedLevel(); err != nil {
			return nil, nil, fmt.Errorf("the downloaded map: %w", err)
		}
	}
	if len(f.borrowed) > 0 {
		library = library.WithFallback(f.borrowed)
	}
	return level, library, nil
}

func (f *Fetcher) fetchedLevel() (level *assets.Level, err error) {
	var data [2][]byte
	for i, file := range f.manifest.Files[:f.manifest.mapFiles()] {
		if data[i], err = os.ReadFile(f.cache.path(file.Hash)); err != nil {
			return nil, err
		}
	}
	if level, err = assets.DecodeLevel(f.manifest.Level+".bsp", data[0], data[1]); err != nil {
		return nil, err
	}
	if level.Hash != f.manifest.LevelHash {
		return nil, fmt.Errorf("%s is not the one that the server plays", f.manifest.bspPath())
	}
	return level, nil
}

// Close gives up a download, and deletes the part of a file. Whole files stay for the next try. It may be called again.
func (f *Fetcher) Close() {
	if f.arriving != nil {
		f.arriving.discard()
		f.arriving = nil
	}
	if f.failure == nil && !f.Done() {
		f.failure = errors.New("the download was given up")
	}
}
