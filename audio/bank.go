package audio

import (
	"errors"
	"fmt"
	"io/fs"
	"log"
	"path"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"glint/assets"
	"glint/assets/sound"
)

// maxTakes is how many recordings a sound can vary among.
const maxTakes = 8

// maxBankSamples is 512 MiB, or an hour and a half. Minutes of silence pack into a few bytes, and a level names many sounds.
const maxBankSamples = 1 << 28

// Sound is a Bank's sound, for one Mixer. It can be played at once, and is heard when it has loaded.
type Sound struct {
	loaded atomic.Bool
	takes  []take // none of which is empty
	last   int    // the one that was played
}

// Bank loads sounds, music and rooms by name. For what is missing or broken it warns once and gives a stand-in.
// It belongs to one goroutine.
type Bank struct {
	// Background makes Sound return before the file is read.
	Background bool

	files   assets.FileReader
	log     *log.Logger
	sounds  map[soundKey]*Sound
	rooms   map[RoomID]sound.Room
	loading sync.WaitGroup
	turn    sync.Mutex // one loads at a time, which leaves a core to the mix
	spare   int        // samples; it belongs to whoever loads
	warned  sync.Map   // of texts
}

type soundKey struct{ name, model string }

// NewBank returns a bank that reads from files.
func NewBank(files assets.FileReader, logger *log.Logger) *Bank {
	return &Bank{files: files, log: logger, spare: maxBankSamples, sounds: map[soundKey]*Sound{}, rooms: map[RoomID]sound.Room{}}
}

// Wait returns once every Sound has loaded.
func (b *Bank) Wait() { b.loading.Wait() }

// Sound returns a file under sound/, or nil for "". A name that begins with * is in the voice of whoever has a model.
func (b *Bank) Sound(name, model string) *Sound {
	if name == "" {
		return nil
	}
	if name[0] != '*' {
		model = ""
	}
	key := soundKey{name, model}
	if s, known := b.sounds[key]; known {
		return s
	}
	return b.add(key)
}

func (b *Bank) add(key soundKey) *Sound {
	s := new(Sound)
	b.sounds[key] = s
	load := func() {
		s.takes = b.load(key)
		s.loaded.Store(true)
	}
	if b.Background {
		b.loading.Go(func() {
			b.turn.Lock()
			defer b.turn.Unlock()
			load()
		})
	} else {
		load()
	}
	return s
}

// places returns the files that a name may stand for, best first.
func (k soundKey) places() (files []string) {
	stems := []string{"sound/" + k.name}
	if own, ok := strings.CutPrefix(k.name, "*"); ok {
		stems = []string{"sound/player/male/" + own}
		if folder := path.Dir(k.model); folder != "." {
			stems = []string{folder + "/" + own, "sound/player/" + path.Base(folder) + "/" + own, stems[0]}
		}
	} else if whole, ok := strings.CutPrefix(k.name, "#"); ok {
		stems = []string{whole}
	}
	for _, stem := range stems {
		if extension := strings.ToLower(path.Ext(stem)); extension == ".wav" || extension == ".ogg" {
			stem = stem[:len(stem)-len(extension)]
		}
		files = append(files, stem+".wav", stem+".ogg")
	}
	return files
}

func (b *Bank) load(key soundKey) []take {
	takes, found, broken := b.readFirst(key.places())
	if found {
		return takes
	}
	other := standIn(key.name)
	takes, found, _ = b.readFirst(soundKey{name: other}.places())
	// A binary without the built-in game has said so, and need not name each sound.
	if found && !broken {
		b.warn("sound %s is missing; %s stands in", key.name, other)
	}
	for i := range takes {
		takes[i].loops = false
	}
	return takes
}

// readFirst reads the first of some files that is there and whole, with the takes that are numbered after it.
func (b *Bank) readFirst(files []string) (takes []take, found, broken bool) {
	for _, file := range files {
		extension := path.Ext(file)
		for number, name := 1, file; number <= maxTakes; number++ {
			t, err := b.readTake(name)
			if err != nil {
				broken = b.complain(err, "another sound") || broken
				break
			}
			if found = true; t.length > 0 {
				takes = append(takes, t)
			}
			name = strings.TrimSuffix(file, extension) + "_" + strconv.Itoa(number+1) + extension
		}
		if found {
			break
		}
	}
	return takes, found, broken
}

func (b *Bank) readTake(file string) (take, error) {
	if b.spare <= 0 {
		b.warn("the level's sounds have reached the limit of %d samples; the rest are silent", maxBankSamples)
		return take{}, nil
	}
	data, err := b.files.ReadFile(file)
	if err != nil {
		return take{}, err
	}
	clip, err := sound.Decode(data)
	if err != nil {
		return take{}, fmt.Errorf("%s: %w", file, err)
	}
	t := newTake(clip)
	b.spare -= t.length
	return t, nil
}

// complain warns of a file that is there but cannot be used, and reports whether that is the case.
func (b *Bank) complain(err error, standIn string) bool {
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrInvalid) {
		return false
	}
	b.warn("%v; %s stands in", err, standIn)
	return true
}

func (b *Bank) warn(format string, args ...any) {
	text := fmt.Sprintf(format, args...)
	if _, known := b.warned.LoadOrStore(strings.ToLower(text), true); !known {
		b.log.Print("warning: ", text)
	}
}

// Room returns the reverberation that has an id below Rooms: ours, under the keys of its file in eax/ if there is one.
func (b *Bank) Room(id RoomID) sound.Room {
	room, known := b.rooms[id]
	if known {
		return room
	}
	room = sketches[id].room()
	file := "eax/" + sketches[id].name + ".json"
	data, err := b.files.ReadFile(file)
	if err == nil {
		var stated sound.Room
		if stated, err = sound.DecodeRoom(data, room); err == nil {
			room = stated
		} else {
			err = fmt.Errorf("%s: %w", file, err)
		}
	}
	if err != nil {
		b.complain(err, "the built-in room")
	}
	b.rooms[id] = room
	return room
}
