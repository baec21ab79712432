package server

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"

	"glint/assets"
	"glint/assets/assettest"
	"glint/server/internal/game"
	"glint/sharedgame"
	"glint/sharedgame/netchan"
	"glint/sharedgame/protocol"
)

// The addresses in these tests only label pipes.
const home, abroad = "192.0.2.1", "198.51.100.7"

func arena(t testing.TB, mode sharedgame.Mode, slots int, policy Policy) (*table, *peer) {
	tb, host := campaign(t, withSlots(mode, slots), assettest.Files{})
	tb.SetPolicy(policy)
	return tb, host
}

// knock connects as a stranger.
func (tb *table) knock(from string) *peer {
	near, far := netchan.Pipe()
	tb.Admit(far, netip.AddrPortFrom(netip.MustParseAddr(from), 5000))
	p := &peer{Stream: protocol.NewStream(), table: tb, channel: netchan.New(near)}
	tb.peers = append(tb.peers, p)
	return p
}

func (p *peer) tell(message []byte) {
	p.table.must(p.channel.Queue(message))
	p.table.must(p.channel.Send(p.table.now, nil))
	p.table.run(1)
}

func (tb *table) visit(from, name, password string) *peer {
	p := tb.knock(from)
	p.tell(protocol.AppendHello(nil, protocol.Hello{Name: name, Password: password}))
	p.load()
	return p
}

// load takes the level that is offered, unless the peer has been refused.
func (p *peer) load() {
	if p.table.run(1); p.dropped == "" {
		<-p.table.offer.done
		p.table.run(1)
		p.tell(protocol.AppendReady(nil, p.offered))
	}
}

// pass lets time go by, in which the peers but the silent ones give signs of life.
func (tb *table) pass(time sharedgame.Time, silent ...*peer) {
	for range time / sharedgame.Tick {
		for _, p := range tb.peers {
			if !slices.Contains(silent, p) {
				tb.must(p.channel.Send(tb.now, nil))
			}
		}
		tb.run(1)
	}
}

func (p *peer) wantDropped(why string) {
	p.table.t.Helper()
	if why == "" && (p.dropped != "" || p.Snapshots.Newest() == nil) || !strings.Contains(p.dropped, why) {
		p.table.t.Errorf("the peer is told %q, want %q", p.dropped, why)
	}
}

func (p *peer) hasRead(text string) bool {
	return slices.ContainsFunc(p.prints, func(line sharedgame.Print) bool { return line.Text == text+"\n" })
}

func TestStrangersAreAdmittedOrToldWhyNot(t *testing.T) {
	tb, host := arena(t, sharedgame.ModeDeathmatch, 3, Policy{Password: "open"})
	host.mustAsk("addbot 2")
	tb.visit(home, "a", "").wantDropped("needs a password")
	tb.visit(home, "a", "shut").wantDropped("password is wrong")
	tb.visit(home, " Player\x1b\n", "open").wantDropped("")
	loading := tb.knock(home)
	loading.tell(protocol.AppendHello(nil, protocol.Hello{Name: "slow", Password: "open"}))
	tb.visit(home, "late", "open").wantDropped("full")
	if reply := host.ask("addbot"); !reply.Failed || len(tb.bots.seats) != 0 {
		t.Errorf("%d bots have stayed, and addbot gives %+v", len(tb.bots.seats), reply)
	}
	loading.load()
	loading.wantDropped("")
	if !host.hasRead("Player 2 joins the game.") || !host.hasRead("slow joins the game.") || !tb.HasCompany() {
		t.Errorf("the host reads %q", host.prints)
	}

	other := tb.knock(home)
	other.tell([]byte{130, 99, 0, 0, 0})
	other.wantDropped(fmt.Sprintf("speaks version %d, and this game version 99", protocol.Version))
	rude := tb.knock(home)
	if reply := rude.ask("status"); !reply.Failed {
		t.Errorf("a stranger is told %q", reply.Text)
	}
	rude.tell(protocol.AppendReady(nil, tb.level))
	rude.wantDropped("hello first")
	mute := tb.knock(home)
	tb.pass(13 * sharedgame.Second)
	if mute.wantDropped("too long"); len(tb.guests)+len(tb.parting) != 0 {
		t.Errorf("%d guests and %d who leave are kept", len(tb.guests), len(tb.parting))
	}
}

func TestGuessingIsSlowedOnlyForTheGuesser(t *testing.T) {
	tb, _ := arena(t, sharedgame.ModeDeathmatch, 8, Policy{Password: "open", RconPassword: "master"})
	judged := 0
	for i := range 100 {
		if p := tb.visit(fmt.Sprintf("2001:db8::%x", i), "", fmt.Sprint(i)); strings.Contains(p.dropped, "is wrong") {
			judged++
		}
	}
	if judged != 5 {
		t.Errorf("%d of 100 guesses in 5 s from one /64 are judged", judged)
	}
	if reply := tb.knock("2001:db8::1").ask("rcon master status"); !strings.Contains(reply.Text, "too many") {
		t.Errorf("rcon meanwhile gives %+v", reply)
	}
	tb.visit(abroad, "", "open").wantDropped("")
	tb.pass(10 * sharedgame.Second)
	tb.visit("2001:db8::1", "", "open").wantDropped("")
	if lines := strings.Count(tb.log.String(), "refused"); lines > 15 {
		t.Errorf("the log has %d lines of it", lines)
	}
}

func TestOnlyTheOperatorRunsTheServer(t *testing.T) {
	tb, host := arena(t, sharedgame.ModeDeathmatch, 8, Policy{RconPassword: "master"})
	host.mustAsk("god")
	guest := tb.visit(abroad, "guest", "")
	if tb.hero().Flags.Has(game.FlagGod) {
		t.Error("the host stays a god in company")
	}
	for _, line := range []string{"kick player", "addbot", "gamemap b", "ban " + home, "give all", "rcon guess status"} {
		if reply := guest.ask(line); !reply.Failed {
			t.Errorf("a guest may %s", line)
		}
	}
	if seen, shown := host.ask("status").Text, guest.ask("status").Text; !strings.Contains(seen, abroad) || strings.Contains(shown, abroad) {
		t.Errorf("the host sees\n%sand the guest\n%s", seen, shown)
	}
	guest.ask("rcon master set password secret")
	order := <-tb.Orders()
	order.Answer("done", nil)
	if tb.run(1); guest.reply.Text != "done" || !slices.Equal(order.Words, []string{"set", "password", "secret"}) || strings.Contains(tb.log.String(), "secret") {
		t.Errorf("%q is answered by %+v\n%s", order.Words, guest.reply, &tb.log)
	}
	tb.Disconnect()
	if reply := guest.ask("give all"); !reply.Failed {
		t.Error("one who is alone on another's machine may cheat")
	}
}

func TestNoCheatSlipsInBehindReady(t *testing.T) {
	tb, host := arena(t, sharedgame.ModeDeathmatch, 8, Policy{})
	for _, alone := range []bool{false, true} {
		p := tb.knock(abroad)
		p.tell(protocol.AppendHello(nil, protocol.Hello{}))
		<-tb.offer.done
		tb.run(1)
		tb.must(p.channel.Queue(protocol.AppendReady(nil, p.offered)))
		if reply := p.ask("ent_remove crate"); !strings.Contains(reply.Text, "needs cheats 1") {
			t.Errorf("alone %v: it is answered by %+v", alone, reply)
		}
		_, _ = p.channel.Close(), host.channel.Close()
		tb.run(2)
	}
}

func TestAChangeOfLevelKeepsNamesAndCallsNoBots(t *testing.T) {
	tb, host := arena(t, sharedgame.ModeDeathmatch, 8, Policy{})
	first, second := tb.visit(home, "twin", ""), tb.visit(abroad, "twin", "")
	tb.SetBots(BotSettings{Fill: 3})
	host.mustAsk("gamemap b")
	tb.run(5)
	tb.wantBots("while two of three load")
	tb.SetBots(BotSettings{})
	tb.visit("203.0.113.1", "twin", "")
	second.load()
	first.load()
	status := host.ask("status").Text
	for from, name := range map[string]string{home: "twin", abroad: "twin 2", "203.0.113.1": "twin 3"} {
		if !regexp.MustCompile(from + ":5000 +" + name + "\n").MatchString(status) {
			t.Errorf("%s is not %s:\n%s", from, name, status)
		}
	}
}

func TestTheFiguresOfThoseWhoComeAlongAreOffered(t *testing.T) {
	tb := serve(t, hall(start()), withSlots(sharedgame.ModeDeathmatch, 4), assettest.Corpus(t, "aqtion"))
	t.Cleanup(tb.Unload)
	p := tb.visit(home, "", "")
	p.mustAsk("skin sydney/blonde")
	tb.Load(tb.world.Level, tb.settings)
	if p.load(); !bytes.Contains(p.manifest, []byte("players/sydney/blonde.pcx")) {
		t.Errorf("the manifest is %q", p.manifest)
	}
}

func TestTheLogSaysWhyAGuestDoesNotGetIn(t *testing.T) {
	tb, _ := arena(t, sharedgame.ModeDeathmatch, 8, Policy{Timeout: sharedgame.Second})
	p := tb.knock(home)
	p.tell(protocol.AppendHello(nil, protocol.Hello{Name: "slow"}))
	if tb.pass(2*sharedgame.Second, p); !strings.Contains(tb.log.String(), "slow has not got into the game: nothing has come") {
		t.Errorf("the log is:\n%s", &tb.log)
	}
}

func TestRconWaitsForASlowOrder(t *testing.T) {
	tb, _ := arena(t, sharedgame.ModeDeathmatch, 8, Policy{RconPassword: "master"})
	p := tb.knock(home)
	p.ask("rcon master map huge")
	tb.pass(30 * sharedgame.Second)
	(<-tb.Orders()).Answer("done", nil)
	if tb.run(1); p.reply.Text != "done" {
		t.Errorf("it is answered by %+v, and told %q", p.reply, p.dropped)
	}
}

func TestKicksAndBans(t *testing.T) {
	tb, host := arena(t, sharedgame.ModeDeathmatch, 8, Policy{})
	file := filepath.Join(t.TempDir(), "bans.txt")
	tb.must(os.WriteFile(file, []byte("\ufeff# mine\r\r\n 203.0.113.9/24 # a school"), 0o644))
	tb.KeepBansIn(file)
	tb.must(tb.ReadBans())
	tb.visit("203.0.113.200", "", "").wantDropped("banned")
	first, second := tb.visit(home, "first one", ""), tb.visit(abroad, "#\"; quit", "")
	host.mustAsk("kick FIRST ONE")
	host.mustAsk("ban 3")
	tb.run(2)
	first.wantDropped("kicked")
	second.wantDropped("banned")
	tb.visit(home, "", "").wantDropped("")

	tb.must(tb.ReadBans())
	tb.visit(abroad, "", "").wantDropped("banned")
	host.mustAsk("unban " + abroad + ":5000")
	tb.visit(abroad, "", "").wantDropped("")
	if data, _ := os.ReadFile(file); string(data) != "# mine\n\n203.0.113.9/24 # a school\n" {
		t.Errorf("the file is left as %q", data)
	}
	tb.must(os.WriteFile(file, []byte("\n1.2.3\n"), 0o644))
	if reply := host.ask("ban " + home); !reply.Failed || !strings.Contains(reply.Text, "bans.txt:2") {
		t.Errorf("a bad line gives %+v", reply)
	}
}

func TestAbuseCostsOnlyTheAbuser(t *testing.T) {
	tb, host := arena(t, sharedgame.ModeDeathmatch, 8, Policy{})
	for why, abuse := range map[string]func(p *peer){
		"too large": func(p *peer) { p.tell(make([]byte, 20000)) },
		"malformed": func(p *peer) { p.tell([]byte{129, 0xff}) },
		"kind is 1": func(p *peer) { tb.must(p.channel.Send(tb.now, []byte{1, 2, 3})) },
		"floods": func(p *peer) {
			for range 1000 {
				tb.must(p.channel.Queue(protocol.AppendRequest(nil, protocol.Request{Args: []string{"ent_classes"}})))
			}
		},
		"nothing has come": func(p *peer) { tb.pass(21*sharedgame.Second, p) },
	} {
		p := tb.visit(abroad, "", "")
		abuse(p)
		tb.pass(sharedgame.Second)
		if p.wantDropped(why); host.Snapshots.Newest().Tick != tb.world.Tick || len(tb.clients) != 1 {
			t.Errorf("%s: %d clients are left", why, len(tb.clients))
		}
	}
}

func TestComingGoingAndChangingAreLimited(t *testing.T) {
	tb, host := arena(t, sharedgame.ModeDeathmatch, 8, Policy{})
	p, refused := tb.visit(home, "", ""), 0
	for i := range 20 {
		if p.ask(fmt.Sprint("name n", i)).Failed {
			refused++
		}
	}
	if refused != 16 || !host.hasRead("n2 is now known as n3.") {
		t.Errorf("%d of 20 names are refused; the host reads %q", refused, host.prints)
	}
	joined := 0
	for p = tb.visit(abroad, "", ""); p.dropped == "" && joined < 200; p = tb.visit(abroad, "", "") {
		tb.must(p.channel.Close())
		joined++
	}
	if p.wantDropped("too many have joined"); joined < 100 || joined > 102 {
		t.Errorf("%d have joined", joined)
	}
}

func TestNoClientGainsTime(t *testing.T) {
	tb, _ := arena(t, sharedgame.ModeDeathmatch, 8, Policy{})
	p := tb.visit(abroad, "", "")
	tb.pass(2 * sharedgame.Second)
	// It sends two seconds that it has saved up, and all of the future that fits.
	first, began := 5*tb.world.Tick-400, tb.world.Tick
	for tick := range 40 {
		moves := protocol.Moves{Level: tb.level, First: first + int64(tick)*100, Commands: make([]sharedgame.Command, 100)}
		tb.must(p.channel.Send(tb.now, protocol.AppendMoves(nil, &moves)))
		tb.run(1)
		if ran := p.Snapshots.Newest().LastCommand; ran > 5*tb.world.Tick || ran-first > 25*(tb.world.Tick-began)+5 {
			t.Fatalf("at tick %d the command %d has run, %d after the first", tb.world.Tick, ran, ran-first)
		}
	}
	if ran := p.Snapshots.Newest().LastCommand; ran != 5*tb.world.Tick {
		t.Errorf("it has not caught up: command %d at tick %d", ran, tb.world.Tick)
	}
}

func TestTwentyLevelChangesInCoopKeepPlayersAndMemory(t *testing.T) {
	tb, host := arena(t, sharedgame.ModeCoop, 4, Policy{})
	tb.settings.Cheats = true
	guests := []*peer{tb.visit(home, "a", ""), tb.visit(abroad, "b", "")}
	guests[1].mustAsk("give ammo_rockets 7")
	var heaps []uint64
	for change := range 20 {
		name := string("bca"[change%3])
		host.mustAsk("gamemap " + name)
		for _, guest := range guests {
			guest.load()
			if got := guest.Gamestate.Configstrings.Get(protocol.ConfigMap); got != name || guest.Snapshots.Newest() == nil {
				t.Fatalf("after change %d a guest is in %q (%s)", change, got, guest.dropped)
			}
		}
		tb.pass(2 * sharedgame.Second)
		var memory runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&memory)
		heaps = append(heaps, memory.HeapAlloc)
	}
	if rockets := guests[1].Snapshots.Newest().Player.Stock[sharedgame.ItemRockets]; rockets != 7 {
		t.Errorf("a guest arrives with %d rockets", rockets)
	}
	if heaps[19] > heaps[7]+200<<10 { // one level kept would take 400 kB
		t.Errorf("the heap grows: %d", heaps)
	}
}

func TestADownloadMayTakeLongerThanLoading(t *testing.T) {
	tb, _ := arena(t, sharedgame.ModeDeathmatch, 8, Policy{DownloadRate: 1})
	p := tb.knock(home)
	p.tell(protocol.AppendHello(nil, protocol.Hello{}))
	<-tb.offer.done
	tb.run(1)
	p.tell(protocol.AppendDownload(nil, p.offered, []byte{2, 1})) // it asks for the first file
	wait := func() {
		tb.now += loadingTime * 2 / 3
		tb.pass(sharedgame.Tick)
	}
	wait()
	if wait(); p.dropped != "" || tb.downloads() != 1 {
		t.Fatalf("with %d downloads going on, the guest is told %q", tb.downloads(), p.dropped)
	}
	for tb.downloads() > 0 {
		tb.pass(sharedgame.Tick)
	}
	wait()
	wait()
	p.wantDropped("too long")
}

func TestADownloadsRateGoesByTimeAndNotBySteps(t *testing.T) {
	const rate, length = 20_000, sharedgame.Second
	noise := make([]byte, 3*rate)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise) // it never fails
	for _, step := range []sharedgame.Time{5, sharedgame.Tick, 2 * sharedgame.Tick} {
		tb, _ := arena(t, sharedgame.ModeDeathmatch, 8, Policy{DownloadRate: rate})
		heavy, err := assets.DecodeLevel("heavy.bsp", slices.Concat(tb.world.Level.BSP, noise), nil)
		tb.must(err)
		tb.Load(heavy, tb.settings)
		p := tb.knock(home)
		p.tell(protocol.AppendHello(nil, protocol.Hello{}))
		<-tb.offer.done
		tb.run(1)
		p.tell(protocol.AppendDownload(nil, p.offered, []byte{2, 1})) // it asks for the first file
		before := p.downloaded
		for range length / step {
			tb.must(p.channel.Send(tb.now, nil))
			tb.Step(step)
			p.receive()
		}
		if got := p.downloaded - before; got < rate*9/10 || got > rate*11/10 {
			t.Errorf("in steps of %d ms a second brings %d bytes, want %d", step, got, rate)
		}
	}
}

func TestABacklogDoesNotHoldBackTheManifest(t *testing.T) {
	tb, _ := arena(t, sharedgame.ModeDeathmatch, 8, Policy{})
	p := tb.visit(home, "", "")
	p.mustAsk("ent_classes") // a long reply, which it has yet to acknowledge
	tb.Load(tb.world.Level, tb.settings)
	if p.load(); p.dropped != "" || p.Gamestate.Level != tb.level {
		t.Errorf("it is in level %d of %d, and told %q", p.Gamestate.Level, tb.level, p.dropped)
	}
}
