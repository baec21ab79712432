package server

import (
	"strings"
	"testing"
)

func TestASignalFromTheConsoleCarriesItsArguments(t *testing.T) {
	p := serve(t, hall(entity("worldspawn", "dialect", "xp"), start()), settings()).join()
	p.mustAsk("ent_create func_breakable 0 0 0 model *1 targetname crate")
	p.mustAsk("ent_signal crate Break")
	if p.sees("*1") != nil {
		t.Error("the crate is still there")
	}
	p.mustAsk("ent_signal crate Revive health=37")
	if health := p.table.world.FirstNamed("crate").Core().Health; p.sees("*1") == nil || health != 37 {
		t.Errorf("revived, it has %d health and is seen as %v", health, p.sees("*1"))
	}
	if info := p.ask("ent_info").Text; !strings.HasPrefix(info, `func_breakable "crate" #4`) {
		t.Errorf("under the crosshair is %q", info)
	}
	for line, want := range map[string]string{
		"ent_signal crate Revive health": "KEY=VALUE", "ent_signal crate": "usage", "ent_signal box Break": `"box"`,
		"ent_use crate sideways": "usage", "ent_inspect 0 0 nan 0 0 0": "usage", "ent_inspect 0 0 0": "usage",
	} {
		if reply := p.ask(line); !reply.Failed || !strings.Contains(reply.Text, want) {
			t.Errorf("%s gives %+v", line, reply)
		}
	}
}
