package sharedgame

func gibModel(classic, builtIn string) Asset {
	return Asset{Classic: "models/objects/gibs/" + classic + "/tris.md2", BuiltIn: "models/gibs/" + builtIn + "/tris.iqm"}
}

var (
	meat, metal, gear = gibModel("sm_meat", "meat"), gibModel("sm_metal", "metal"), gibModel("gear", "gear")

	organicGibs    = []Asset{meat, gibModel("bone", "bone"), meat, gibModel("head2", "head"), gibModel("chest", "chest"), gibModel("arm", "arm"), gibModel("leg", "leg"), meat}
	mechanicalGibs = []Asset{metal, gear, metal, metal, gear, metal, gear, metal}
)

// Gibs returns the pieces of a body, those of a small one first. They must not be changed.
func Gibs(mechanical bool) []Asset {
	if mechanical {
		return mechanicalGibs
	}
	return organicGibs
}
