package script_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"glint/server/internal/script"
)

func manual(t *testing.T) string {
	text, err := os.ReadFile("../../../docs/lua.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheManualNamesTheWholeAPI(t *testing.T) {
	listed := play(t, `
		for name, value in pairs(_G) do
			local members = {}
			if type(value) == "table" and name:find("^%u") then
				for key, member in pairs(value) do
					if type(member) == "function" then print("~" .. name .. "." .. key .. "(") else members[#members + 1] = "~" .. key .. "~ " .. member end
				end
			end
			if #members > 0 then
				print("| ~" .. name .. "~ | " .. table.concat(members, ", ") .. " |")
			elseif type(value) ~= "table" then
				print("~" .. name .. "~")
			end
		end
		for _, module in ipairs{"utilities/entities", "common/common"} do
			for name in pairs(require(module)) do print("~" .. name .. "(") end
		end`).output()
	if !slices.Contains(listed, "~Game.SignalOut(") {
		t.Fatalf("the API is not listed: %q", listed)
	}
	text := manual(t)
	for _, name := range append(listed, script.Names()...) {
		if name = strings.ReplaceAll(name, "~", "`"); !strings.Contains(text, name) {
			t.Errorf("docs/lua.md lacks %s", name)
		}
	}
}

func TestTheManualsFirstScript(t *testing.T) {
	r := play(t, regexp.MustCompile("(?s)```lua\n(.*?)```").FindStringSubmatch(manual(t))[1], gate(), button("key", 0, "wait", "0.1"))
	for range 3 {
		r.WantAt("gate", vec{})
		r.Send("key", "Press")
		r.Run(2)
	}
	r.WantAt("gate", vec{0, 0, 100})
	r.Run(10)
	r.WantAt("gate", vec{})
	if r.want(); !slices.Equal(r.Prints, []string{"2 to go", "1 to go"}) {
		t.Errorf("the player was told %q", r.Prints)
	}
}
