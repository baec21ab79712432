package client

import (
	"cmp"
	"errors"
	"io/fs"
	"path"
	"strings"
	"time"

	"glint/assets"
	"glint/audio"
	"glint/cgame"
	"glint/client/internal/output"
	"glint/client/internal/platform"
	"glint/sharedgame"
	"glint/sharedgame/console"
)

// soundSystem is what the client plays on, and its settings.
type soundSystem struct {
	enable                         *console.Var[int]
	master, effects, music, reverb *console.Var[float32]
	underwater, musicOn            *console.Var[bool]

	mixer   *audio.Mixer
	output  *output.Output
	speaker *platform.Speaker // nil until one is wanted
	failed  bool              // the player has been told that the speaker has

	unheard bool // there is neither device nor recording, so the bank is empty
	bank    *audio.Bank
	level   string          // that the bank is for
	library *assets.Library // that it reads from; nil before the first level
	game    *cgame.Game     // that plays on the mixer

	piece     audio.Piece
	pieceName string
	fighting  bool
}

func (c *Client) registerSound() {
	con, mixer := c.console, audio.NewMixer()
	c.sound = soundSystem{
		enable:     con.Int("s_enable", 1, 0, 2, kept("With 0 nothing goes to the sound device, and sounds are read only for a recording.")),
		master:     con.Float("s_volume", 0.7, 0, 1, kept("The volume of everything.")),
		effects:    con.Float("s_effects_volume", 1, 0, 1, kept("The volume of all but the music.")),
		reverb:     con.Float("s_reverb", 1, 0, 2, kept("Scales the echo of rooms.")),
		underwater: con.Bool("s_underwater", true, kept("Muffles what is heard under water.")),
		musicOn:    con.Bool("ogg_enable", true, kept("Plays the level's music.")),
		music:      con.Float("ogg_volume", 1, 0, 1, kept("The volume of the music.")),
		mixer:      mixer, output: output.New(mixer), bank: audio.NewBank(c.options.Library.Files(), c.log),
	}
	for _, command := range []console.Command{
		{Name: "play", Usage: "NAME", MinArgs: 1, MaxArgs: 1, Run: c.playSound, Help: "Plays a file under sound/."},
		{Name: "stopsound", Help: "Ends the sounds that play. Those of entities that loop begin again.",
			Run: func(*console.Call) error { mixer.StopAll(); return nil }},
		{Name: "snd_restart", Run: c.restartSound, Help: "Reads the sounds, the music and the rooms again, and tries a sound device that has failed."},
		{Name: "s_record", Usage: "FILE | stop", MinArgs: 1, MaxArgs: 1, Run: c.recordSound,
			Help: "Writes the mix as a 16-bit stereo WAV, also with no device."},
	} {
		con.Register(command)
	}
}

func (c *Client) playSound(call *console.Call) error {
	c.playInterface(call.Args[0])
	return nil
}

// playInterface plays a sound that has no place in the world.
func (c *Client) playInterface(name string) {
	c.sound.mixer.Play(audio.Cue{Sound: c.sound.bank.Sound(name, ""), Volume: 1, Interface: true})
}

func (c *Client) restartSound(*console.Call) error {
	s := &c.sound
	if s.failed {
		s.speaker.Close()
		s.speaker, s.failed = nil, false
	}
	c.rereadSounds()
	return nil
}

func (c *Client) rereadSounds() {
	s := &c.sound
	s.mixer.StopAll()
	s.mixer.PlayMusic(nil)
	s.game, s.pieceName, s.piece = nil, "", audio.Piece{}
	c.renewBank()
}

// noFiles is what a bank reads while nobody listens.
type noFiles struct{}

func (noFiles) ReadFile(string) ([]byte, error) { return nil, fs.ErrNotExist }

func (c *Client) renewBank() {
	c.sound.bank.Wait()
	var files assets.FileReader = noFiles{}
	if !c.sound.unheard {
		files = cmp.Or(c.sound.library, c.options.Library).Files()
	}
	c.sound.bank = audio.NewBank(files, c.log)
}

func (c *Client) recordSound(call *console.Call) error {
	name := call.Args[0]
	switch {
	case !strings.EqualFold(name, "stop"):
		if path.Ext(name) == "" {
			name += ".wav"
		}
		if err := call.CheckOutput(name, ".wav"); err != nil {
			return err
		}
		defer c.followSound() // so that the next command's sound is read
		return c.sound.output.Record(c.home, name)
	case !c.sound.output.Recording():
		return errors.New("no sound is being recorded")
	}
	return c.stopRecordingSound()
}

func (c *Client) stopRecordingSound() error {
	file, err := c.sound.output.Stop()
	if err == nil {
		c.log.Printf("wrote %s", file)
	}
	return err
}

// followSound gives the mixer to the session's game, and ends the sounds of the one before.
func (c *Client) followSound() {
	s := &c.sound
	if unheard := s.enable.Get() == 0 && !s.output.Recording() && c.exporting() == nil; unheard != s.unheard {
		s.unheard = unheard
		c.rereadSounds()
	}
	var game *cgame.Game
	if c.session != nil {
		game = c.session.level().game
	}
	if game != nil && (game.Level.Name != s.level || c.session.level().library != s.library) {
		s.level, s.library = game.Level.Name, c.session.level().library
		c.renewBank()
	}
	// A script repeats exactly only if no sound waits for its file.
	s.bank.Background = c.fixedStep() == 0 && c.exporting() == nil
	if game == s.game {
		return
	}
	if s.game != nil {
		s.mixer.StopAll()
	}
	if s.game = game; game != nil {
		game.SoundThrough(s.mixer, s.bank)
		if !c.options.Headless && s.bank.Background {
			game.LoadOwnSounds()
		}
	}
}

// stepSound comes at the end of each step, so that sound never waits for a picture.
func (c *Client) stepSound(elapsed time.Duration) {
	s := &c.sound
	if c.timedemo() != nil {
		elapsed = sharedgame.Tick.Duration()
	}
	c.followSound()
	s.mixer.SetVolumes(audio.Volumes{Master: s.master.Get(), Effects: s.effects.Get(), Music: s.music.Get(), Reverb: s.reverb.Get()})
	s.mixer.SetPaused(c.standsStill() || c.awaitsLevel() || c.heldByMenu() || c.demoHeld())
	if c.inWorld() {
		view, at := c.presentView()
		s.game.Listen(cgame.Hearing{View: view, At: at, Own: c.session.player(), Dry: !s.underwater.Get()}, elapsed)
	} else {
		s.mixer.Update(audio.Listener{}, nil, nil, elapsed)
	}
	c.followMusic()
	if err := s.output.Advance(elapsed, c.speakerPlays() && !c.inLockstep()); err != nil {
		c.fail(err)
	}
}

func (c *Client) followMusic() {
	s := &c.sound
	var name string
	var fighting bool
	switch {
	case !s.musicOn.Get():
	case c.session == nil:
		name = c.menuMusic()
	case s.game == nil: // the same music may go on in the level that is coming
		name = s.pieceName
	default:
		name, fighting = s.game.Music()
	}
	changed := name != s.pieceName
	if changed {
		s.pieceName, s.piece = name, s.bank.Piece(name)
	}
	if fighting = fighting && s.piece.HasFight(); changed || fighting != s.fighting {
		s.fighting = fighting
		s.mixer.PlayMusic(s.piece.Track(fighting))
	}
}

// speakerPlays opens the device when it is first wanted, and tells once of its failure.
func (c *Client) speakerPlays() bool {
	s := &c.sound
	if c.options.Headless || s.enable.Get() == 0 || s.failed {
		return false
	}
	if s.speaker == nil {
		s.speaker = platform.OpenSpeaker(audio.Rate, s.output.Fill)
	}
	playing, err := s.speaker.Poll()
	if s.failed = err != nil; s.failed {
		c.log.Printf("there is no sound device, so the game is silent until snd_restart: %v", err)
	}
	return playing
}

func (c *Client) closeSound() {
	s := &c.sound
	if s.speaker != nil {
		s.speaker.Close()
	}
	if s.output.Recording() {
		if err := c.stopRecordingSound(); err != nil {
			c.fail(err)
		}
	}
	s.bank.Wait()
	s.mixer.Close()
}
