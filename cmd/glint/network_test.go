package main

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"glint/assets/assettest"
)

// running is a glint that goes on beside the test.
type running struct {
	t        *testing.T
	out, err assettest.Output
	stop     context.CancelFunc
	status   chan int
	address  string
}

func launch(t *testing.T, stdin io.Reader, args string) *running {
	ctx, stop := context.WithCancel(context.Background())
	r := &running{t: t, stop: stop, status: make(chan int, 1)}
	go func() {
		r.status <- run(ctx, strings.Fields("+set net_ip 127.0.0.1 +set net_port 0 "+args), stdin, &r.out, &r.err)
		close(r.status)
	}()
	t.Cleanup(func() { stop(); <-r.status })
	return r
}

// serve starts a host on loopback, and waits until it listens.
func serve(t *testing.T, stdin io.Reader, args string) *running {
	r := launch(t, stdin, args)
	r.address = r.await(&r.err, `connect (127\S+)`)
	return r
}

// await returns the last group of a pattern once the output has that.
func (r *running) await(in *assettest.Output, pattern string) string {
	r.t.Helper()
	for expression := regexp.MustCompile(pattern); ; time.Sleep(5 * time.Millisecond) {
		ended := len(r.status) > 0
		if groups := expression.FindStringSubmatch(in.String()); groups != nil {
			return groups[len(groups)-1]
		}
		if ended {
			r.t.Fatalf("it has ended without %s:\n%s", pattern, r.err.String())
		}
	}
}

func (o outcome) want(t *testing.T, status int, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if o.status != status || !strings.Contains(o.out+o.err, text) {
			t.Errorf("want status %d and %q; got %d:\n%s%s", status, text, o.status, o.out, o.err)
		}
	}
}

func TestADedicatedServerFreeRunning(t *testing.T) {
	t.Parallel() // it mostly waits
	serverHome, home := roomHome(t), t.TempDir()
	stdin, console := io.Pipe()
	s := serve(t, stdin, "--dedicated --home "+serverHome+" +set password open +set rcon_password master +hostname Boiler +map room")
	join := "password open; name Åsa; connect " + s.address + "\n"

	script(t, home, "net_lan "+s.address+"; servers").want(t, 0, s.address, "deathmatch  room  Boiler (password)")
	script(t, home, "password shut; connect "+s.address).want(t, 1, "the password is wrong")
	script(t, home, join+"say hello; reconnect; rcon_password master; rcon gamemode team; rcon map room; rcon status; dumpstate s").
		want(t, 0, "downloading", "team on room", "Åsa")
	if state := readState(t, home, "s"); state.Entities != nil {
		t.Errorf("a client knows the server's entities: %+v", state.Entities)
	}
	s.await(&s.err, "Åsa: hello")
	if again := script(t, home, join); again.status != 0 || strings.Contains(again.err, "downloading") {
		t.Errorf("the second visit gives status %d:\n%s", again.status, again.err)
	}
	if maps, _ := filepath.Glob(filepath.Join(home, "maps", "*")); len(maps) > 0 {
		t.Errorf("the download has left the cache: %q", maps)
	}

	remotely := "rcon_address " + s.address + "; rcon_password master; "
	script(t, home, remotely+"rcon fraglimit 7; rcon fraglimit").want(t, 0, `fraglimit is "7"`)
	script(t, home, remotely+"rcon quit; rcon exec test").want(t, 1, "no such command")
	if _, err := io.WriteString(console, "addbot 2\ndumpstate s\nstatus\n"); err != nil || console.Close() != nil {
		t.Fatal(err)
	}
	s.await(&s.out, "2 of them bots")
	if state := readState(t, serverHome, "s"); state.Tick == 0 || len(state.Entities) < 3 {
		t.Errorf("the server's state is %+v", state)
	}
	script(t, home, remotely+"rcon removebot all; rcon status").want(t, 0, "0 of them bots")
	if s.stop(); <-s.status != 0 {
		t.Errorf("it stops badly:\n%s", s.err.String())
	}

	if err := os.Remove(filepath.Join(serverHome, "server.key")); err != nil {
		t.Fatal(err)
	}
	serve(t, strings.NewReader(""), "--dedicated --home "+serverHome+" +set net_port "+strings.Split(s.address, ":")[1]+" +map room")
	script(t, home, join).want(t, 1, "forget_host "+s.address)
	script(t, home, "forget_host "+s.address+"; "+join).want(t, 0, "joins the game")
}

func TestGuestsComeAlongWhenTheHostStartsAnotherMapFreeRunning(t *testing.T) {
	hostHome := roomHome(t)
	assettest.Files{"host.cfg": []byte(`name Host; gamemode coop; map room
		alias poll "wait 2; stage_$hostname"; alias stage_Glint poll
		alias stage_next "gamemode deathmatch; map room; hostname Glint; poll"; poll`)}.Write(t, hostHome)
	host := serve(t, nil, "--headless --home "+hostHome+" +set r_norefresh 1 +set rcon_password master +exec host")
	guest := launch(t, nil, "--headless --home "+t.TempDir()+" +set r_norefresh 1 +name Guest +connect "+host.address+" +wait 1000000")
	guest.await(&guest.err, "Guest joins the game")
	operator := t.TempDir()
	rcon := func(command string) outcome {
		return script(t, operator, "rcon_password master; rcon_address "+host.address+"; rcon "+command)
	}
	rcon("status").want(t, 0, "coop on room; 2 of 4")
	rcon("bind x quit").want(t, 1, "no such command")
	rcon("sensitivity 9").want(t, 1, "no such command")
	rcon("hostname next").want(t, 0, "")
	for seated := regexp.MustCompile(`(?s)deathmatch on room; 2 of 8.*\n\d[^\n]*Guest`); ; {
		if got := rcon("status"); seated.MatchString(got.out) {
			break
		} else if got.status != 0 || !strings.Contains(got.out, "Guest") {
			t.Fatalf("%+v\n%s", got, guest.err.String())
		}
	}
	host.stop()
	guest.await(&guest.err, "the server has stopped")
}

func TestAHostWhoConnectsToItselfPlaysOn(t *testing.T) {
	probe := serve(t, strings.NewReader(""), "--dedicated --home "+roomHome(t)+" +map room")
	probe.stop()
	<-probe.status
	_, port, _ := strings.Cut(probe.address, ":")
	script(t, roomHome(t), "net_ip 127.0.0.1; net_port "+port+"; gamemode coop; map room; connect "+probe.address+"; status").
		want(t, 1, "the game that you host", "coop on room")
}

func TestADedicatedServerThatCannotStartSaysWhy(t *testing.T) {
	glint("--dedicated", "--home", t.TempDir(), "+set", "net_ip", "127.0.0.1", "+map", "nowhere").want(t, 1, "nowhere")
	taken := serve(t, strings.NewReader(""), "--dedicated --home "+roomHome(t)+" +map room")
	_, port, _ := strings.Cut(taken.address, ":")
	glint("--dedicated", "--home", roomHome(t), "+set", "net_ip", "127.0.0.1", "+set", "net_port", port, "+map", "room").want(t, 1, "net_port "+port)
}
