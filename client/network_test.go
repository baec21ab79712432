package client

import (
	"fmt"
	"log"
	"math"
	"math/rand/v2"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"glint/assets"
	"glint/assets/assettest"
	"glint/renderer/scene"
	"glint/server"
	"glint/server/hosting"
	"glint/sharedgame"
	"glint/sharedgame/console"
	"glint/sharedgame/netchan"
)

// match is a server and its remote players, all on one simulated clock.
type match struct {
	*server.Server
	t       *testing.T
	console *console.Console // the host's
	level   *assets.Level
	players []*player
	folders []string
	log     assettest.Output
	stopped bool // the server has vanished
}

func newMatch(t *testing.T, folders ...string) *match {
	m := &match{t: t, folders: folders}
	library := assettest.Files{"maps/court.bsp": yard(t, assettest.Entity("info_notnull"))}.Library(t, folders...)
	level, err := library.Level("court")
	if err != nil {
		t.Fatal(err)
	}
	m.console = console.New(console.Options{Out: &m.log})
	m.Server, m.level = hosting.New(library, m.console, log.New(&m.log, "", 0), t.TempDir()).Server, level
	m.Load(level, server.Settings{MaxClients: 4, MaxEntities: 256, Gravity: 800, Mode: sharedgame.ModeDeathmatch, Cheats: true})
	t.Cleanup(m.Unload)
	return m
}

func (m *match) set(cvar, value string) {
	if err := m.console.Set(cvar, value); err != nil {
		m.t.Fatal(err)
	}
}

// join adds a player, who lacks the map, after some commands.
func (m *match) join(setUp string) *player {
	p := m.invite()
	m.do(p, "com_maxfps 100;"+setUp+"; plug_in")
	return p
}

// invite adds one who joins by the command plug_in.
func (m *match) invite() *player {
	p := newPlayer(m.t, func(o *Options) { o.Batch, o.Cache = false, m.t.TempDir() }, m.folders...)
	m.t.Cleanup(p.close)
	p.console.Register(console.Command{Name: "plug_in", Run: func(call *console.Call) error {
		near, far := netchan.Pipe()
		m.Admit(far, netip.MustParseAddrPort("127.0.0.1:1"))
		up := &line{cancel: func() {}, done: inBackground(func() {}), conn: near}
		<-up.done
		return p.join(call, p.over(up, "the pipe"))
	}})
	m.players = append(m.players, p)
	return p
}

func (m *match) pass(length time.Duration) {
	for range length / sharedgame.CommandLength.Duration() {
		for _, p := range m.players {
			if err := p.step(sharedgame.CommandLength.Duration()); err != nil {
				m.t.Fatal(err)
			}
		}
		if !m.stopped {
			m.Step(sharedgame.CommandLength)
		}
	}
}

func (m *match) do(p *player, script string) {
	m.t.Helper()
	for p.script.Append(script); !p.script.Idle(); m.pass(sharedgame.CommandLength.Duration()) {
		if p.session != nil && !p.inWorld() {
			time.Sleep(time.Millisecond) // files are read beside the simulated clock
		}
	}
	if p.failed {
		m.t.Fatalf("%s:\n%s\n%s", script, &p.log, &m.log)
	}
}

// drawn returns where a player's latest frame shows another, and the eye that it is seen from.
func (p *player) drawn(other *player) (origin, eye vec) {
	var frame scene.Frame
	frame.Size = p.options.Size
	p.session.level().game.LoadLooks(true)
	p.drawWorld(&frame)
	number := uint32(other.session.level().stream.Gamestate.Player)
	at := slices.IndexFunc(frame.Instances, func(i scene.Instance) bool { return i.ID&0xffff == number && i.ID < 1<<24 })
	if at < 0 {
		p.t.Fatal("the other player is not drawn")
	}
	return frame.Instances[at].Origin, frame.Camera.Eye
}

func TestShotsAreJudgedAsTheShooterSawThem(t *testing.T) {
	const bad, shots = "net_delay 140; net_jitter 10; net_loss 5; cl_bob 0; cl_shake 0", 240
	m := newMatch(t, assettest.BuiltIn(t))
	shooter, target := m.join(bad), m.join(bad)
	m.do(shooter, "setpos -1800 0 24 0 0; give weapon_railgun; wait 30; use weapon_railgun; wait 200")
	random := rand.New(rand.NewPCG(1, 2))
	var hits [2]int
	for shot := range shots {
		shooter.script.Append("give ammo_slugs 1")
		target.script.Append("setpos -1200 0 24 0 180; give item_invulnerability; use item_invulnerability")
		m.pass(400 * time.Millisecond)
		for _, side := range []string{"right", "left"} {
			target.runTyped("-moveleft; -moveright; +move" + side)
			m.pass(time.Duration(400+random.IntN(150)) * time.Millisecond)
		}
		for shooter.lastFrame != shooter.now {
			m.pass(sharedgame.CommandLength.Duration())
		}
		// The box reaches 16 to each side. Every other shot is 6 within its edge, and the rest 6 beside it.
		origin, eye := shooter.drawn(target)
		way := origin.Sub(eye)
		yaw := math.Atan2(float64(way[1]), float64(way[0]))
		edge := 16 * (math.Abs(math.Cos(yaw)) + math.Abs(math.Sin(yaw)))
		aside := (edge + float64(shot%2*12-6)) * float64(random.IntN(2)*2-1)
		turn := (yaw+aside/float64(way.Len()))*180/math.Pi - float64(shooter.input.View(0)[sharedgame.Yaw])
		_, perCount := shooter.input.MouseTurn(1, 0)
		shooter.input.Look(turn/perCount, 0)
		tidings := func() (hits, deeds uint8) {
			own := &shooter.session.level().stream.Snapshots.Newest().Player
			return own.Hit.Count, own.Arms.Deeds
		}
		hit, fired := tidings()
		shooter.runTyped("+attack; wait 2; -attack")
		m.pass(500 * time.Millisecond)
		hitNow, firedNow := tidings()
		if hits[shot%2] += int(hitNow - hit); firedNow == fired {
			t.Fatalf("shot %d was not fired\n%s", shot, &shooter.log)
		}
	}
	t.Logf("%d of %d hit, and %d beside; ping %d", hits[0], shots/2, hits[1], shooter.report().Network.Ping)
	if hits[0] < shots/2*99/100 || hits[1] > shots/2/100 {
		t.Errorf("of %d shots at the target %d hit, and of as many beside it %d", shots/2, hits[0], hits[1])
	}
}

// wantAgreement has a player run and stop, and checks that another then sees it where it is.
func (m *match) wantAgreement(runner, watcher *player) {
	m.t.Helper()
	m.do(runner, "setpos -1900 -300 24 0 0")
	m.pass(time.Second)
	before := runner.report().Prediction
	m.do(runner, "+forward; +moveup; wait 300; -forward; -moveup; wait 300")
	own := runner.report()
	seen := watcher.session.level().stream.Snapshots.Newest().Entity(own.Player.Number)
	if own.Player.Origin[0] < -1300 || seen == nil || seen.Origin != own.Player.Origin {
		m.t.Errorf("the runner is at %v, and is seen as %+v", own.Player.Origin, seen)
	}
	if own.Prediction.Checked-before.Checked < 100 || own.Prediction.Misses != before.Misses {
		m.t.Errorf("the prediction goes from %+v to %+v", before, own.Prediction)
	}
}

func TestAMatchGoesOnOverADreadfulNetwork(t *testing.T) {
	const dreadful = "net_delay 240; net_jitter 60; net_loss 20; net_duplicate 10"
	m := newMatch(t)
	one, other := m.join(dreadful+`; name "a;b $x"`), m.join(dreadful)
	m.wantAgreement(one, other)
	for i := range 3 {
		m.do(one, fmt.Sprint("say line ", i))
	}
	m.pass(3 * time.Second)
	if want := "a;b $x: line 0\na;b $x: line 1\na;b $x: line 2\n"; !strings.Contains(other.log.String(), want) {
		t.Errorf("the other reads:\n%s", &other.log)
	}

	m.do(one, "net_loss 100")
	m.pass(5 * time.Second)
	if notice := one.session.(*connection).notice(one.played); notice != "The server does not answer" {
		t.Errorf("in an outage the notice is %q", notice)
	}
	m.do(one, "net_loss 20; wait 200")
	m.wantAgreement(one, other)
	m.wantAgreement(other, one)
}

func TestALostSnapshotStopsNobody(t *testing.T) {
	m := newMatch(t, assettest.BuiltIn(t))
	watcher, runner := m.join("net_delay 100; net_loss 6"), m.join("wait")
	m.do(watcher, "setpos -2000 0 24 0 0; wait 200")
	m.do(runner, "setpos -1900 -300 24 0 0; +forward; wait 100")
	last, _ := watcher.drawn(runner)
	for range 500 {
		m.pass(10 * time.Millisecond)
		now, _ := watcher.drawn(runner)
		if stride := now[0] - last[0]; stride < 2 || stride > 4 { // it runs 3 units in that time
			t.Fatalf("it is drawn at %v after %v", now, last)
		}
		last = now
	}
	if loss, _, _ := watcher.session.(*connection).graph.Rates(); loss == 0 {
		t.Error("no snapshot was lost")
	}
}

func TestThePictureWaitsLongerWithJitter(t *testing.T) {
	m := newMatch(t)
	p := m.join("net_delay 50")
	lag := func(jitter int) time.Duration {
		m.do(p, fmt.Sprint("net_jitter ", jitter, "; wait 600"))
		return p.session.(*connection).lag.value
	}
	if steady, shaky, again := lag(0), lag(60), lag(0); shaky < steady+30*time.Millisecond || (again-steady).Abs() > 5*time.Millisecond {
		t.Errorf("the lag is %v, %v with jitter, and then %v", steady, shaky, again)
	}
}

func TestEitherSideNoticesTheOtherVanish(t *testing.T) {
	m := newMatch(t)
	m.set("sv_timeout", "2")
	stays, goes := m.join("cl_timeout 3"), m.join("name gone")
	if stays.script.Append("pause"); goes.session == nil {
		t.Fatal(&goes.log)
	}
	m.players = m.players[:1]
	m.pass(2500 * time.Millisecond)
	if scores := stays.report().Scores; len(scores) != 1 || !strings.Contains(stays.log.String(), "gone is dropped: nothing has come for 2 seconds") {
		t.Errorf("the scores are %+v\n%s", scores, &stays.log)
	}
	m.stopped = true
	m.pass(3500 * time.Millisecond)
	if log := stays.log.String(); stays.session != nil || !strings.Contains(log, "nothing has come from the pipe for 3 seconds") || !strings.Contains(log, "pause: time cannot stand still") {
		t.Errorf("the log is:\n%s", log)
	}
}

func TestAGuestLetsGoOfTheLevelThatItLeaves(t *testing.T) {
	const figure = "models/players/ranger/tris.iqm"
	m := newMatch(t, assettest.BuiltIn(t))
	p := m.join("wait")
	before, _ := p.options.Library.Model(figure)
	m.Load(m.level, server.Settings{MaxClients: 4, MaxEntities: 256, Mode: sharedgame.ModeDeathmatch})
	for p.session != nil && p.session.level().stream.Gamestate.Level == 1 {
		m.do(p, "wait")
	}
	if after, err := p.options.Library.Model(figure); err != nil || after == before || p.session == nil {
		t.Errorf("the library keeps its models (%v)\n%s", err, &p.log)
	}
}

func TestAServersNamesCannotSteerTheTerminal(t *testing.T) {
	m := newMatch(t)
	level, err := assets.DecodeLevel("odd.bsp", yard(t, assettest.Entity("client_misc_model", "model", "\x1b]0;title\a.md2")), nil)
	if err != nil {
		t.Fatal(err)
	}
	m.Load(level, server.Settings{MaxClients: 4, MaxEntities: 256, Mode: sharedgame.ModeDeathmatch})
	p := m.join("wait")
	p.session.level().game.LoadLooks(true)
	p.drawWorld(&scene.Frame{Size: p.options.Size})
	if log := p.log.String(); !strings.Contains(log, "]0;title") || strings.ContainsAny(log, "\x1b\a") {
		t.Errorf("the log is %q", log)
	}
}

func TestWhatCannotBeDoneLeavesAGuestInTheGame(t *testing.T) {
	m := newMatch(t)
	p := m.join("rcon_password x; rcon_address 127.0.0.1:none")
	for line, want := range map[string]string{
		"connect 127.0.0.1:99999":              "the port must be from 1 to 65535",
		"save here":                            "only a single player's game can be saved",
		"rcon say" + strings.Repeat(" a", 200): "128",
	} {
		p.script.Append(line)
		if m.pass(50 * time.Millisecond); !p.inWorld() || p.network.errand != nil || !strings.Contains(p.log.String(), want) {
			t.Errorf("after %.30s the log is:\n%s", line, &p.log)
		}
	}
}
