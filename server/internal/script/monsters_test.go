package script_test

import "testing"

func TestFindEnemyAndAttackEnemy(t *testing.T) {
	r := prepare(t, point("monster_soldier", "targetname", "watch", "origin", "300 0 25", "angle", "180"),
		point("monster_soldier", "targetname", "sleeper", "origin", "-900 0 25", "angle", "180"),
		point("monster_soldier_light", "targetname", "victim", "origin", "-900 300 25", "angle", "90"), relay("r"))
	r.start(`
		local sleeper = the("sleeper")
		print(the("watch"):FindEnemy():GetKey("classname"), sleeper:FindEnemy(), the("r"):FindEnemy())
		print(sleeper:AttackEnemy(sleeper), sleeper:AttackEnemy(the("r")), the("r"):AttackEnemy(sleeper))
		print(sleeper:AttackEnemy(the("victim")), sleeper:FindEnemy() == the("victim"))`)
	r.want("player nil nil", "false false false", "true true")
	victim := r.The("victim")
	if r.Run(6); victim.Health == victim.MaxHealth {
		t.Error("the victim is unhurt")
	}
}
