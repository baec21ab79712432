package menu

import "testing"

func TestTheGamepadsKeyboardEditsAndHidesAPassword(t *testing.T) {
	const firstLetters, space, capitals, erase = 0, 4, 5, 6 // rows
	for secret, want := range map[bool]string{false: "x A_", true: "***_"} {
		dialog := keyboardDialog("", textField{setting: setting{get: func() string { return "xy" }}, limit: 8, secret: secret})
		m := new(Menu)
		for _, row := range []int{erase, space, capitals, firstLetters} {
			dialog(m).rows[row].control.activate(m)
		}
		if got := dialog(m).text; got != want {
			t.Errorf("it shows %q, want %q", got, want)
		}
	}
}
