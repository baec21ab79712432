package typeface

import (
	"slices"
	"unicode/utf16"
)

const (
	family   = "Glint Mono"
	version1 = 0x00010000

	windowsPlatform, unicodeEncoding, english = 3, 1, 0x409
)

// file returns the weight as a TrueType file. Fields are in the order of the OpenType specification.
func (w weight) file() []byte {
	glyphs := w.glyphs()
	var glyf, loca, hmtx table
	var all box
	var mostPoints, mostContours int
	for _, g := range glyphs {
		data, bounds := g.encode()
		loca, hmtx = loca.longs(uint32(len(glyf))), hmtx.words(advance, bounds[0])
		glyf, all = append(glyf, data...), all.union(bounds)
		mostPoints, mostContours = max(mostPoints, len(slices.Concat(g.contours...))), max(mostContours, len(g.contours))
	}
	return assemble(map[string]table{
		"OS/2": w.windowsMetrics(glyphs, all),
		"cmap": characterMap(glyphs),
		"glyf": glyf,
		"head": w.header(all),
		"hhea": table{}.longs(version1).words(ascent, -descent, 0, advance, all[0], advance-all[2], all[2]).
			words(1, 0, 0).words(0, 0, 0, 0, 0).words(len(glyphs)), // an upright caret; reserved
		"hmtx": hmtx,
		"loca": loca.longs(uint32(len(glyf))),
		"maxp": table{}.longs(version1).words(len(glyphs), mostPoints, mostContours, 0, 0, 2).
			words(make([]int, 8)...), // no hinting, no composites
		"name": w.names(),
		"post": table{}.longs(3*version1, 0).words(-descent/2, int(w.pen)).longs(1, 0, 0, 0, 0), // fixed pitch
	})
}

func (w weight) header(all box) table {
	const magic, baselineAndBearingAtZero, smallestSize, leftToRight, longOffsets = 0x5f0f3cf5, 3, 8, 2, 1
	style := 0
	if w.bold {
		style = 1
	}
	return table{}.longs(version1, version1, 0, magic).words(baselineAndBearingAtZero, unitsPerEm).
		longs(0, 0, 0, 0). // no dates, so that the file is reproducible
		words(all[:]...).words(style, smallestSize, leftToRight, longOffsets, 0)
}

func (w weight) windowsMetrics(glyphs []glyph, all box) table {
	const version, normalWidth, latinRanges, latinCodePage = 2, 5, 3, 1
	class, selection := 400, 0x40
	if w.bold {
		class, selection = 700, 0x20
	}
	t := table{}.words(version, advance, class, normalWidth, 0).
		words(900, 900, 0, 200, 900, 900, 0, 600). // subscripts and superscripts
		words(int(w.pen), xHeight/2, 0)
	t = append(t, 2, 0, 0, 9, 0, 0, 0, 0, 0, 0) // PANOSE: Latin text, monospaced
	t = append(t.longs(latinRanges, 0, 0, 0), "GLNT"...)
	return t.words(selection, int(glyphs[1].char), int(glyphs[len(glyphs)-1].char)).
		words(ascent, -descent, 0, all[3], -all[1]).longs(latinCodePage, 0).words(xHeight, capHeight, 0, ' ', 0)
}

// characterMap returns a cmap of format 4, with a segment for each run of consecutive characters.
func characterMap(glyphs []glyph) table {
	const format, subtableAt, noCharacter = 4, 12, 0xffff
	var starts, ends, deltas []int
	for index := 1; index < len(glyphs); index++ {
		char := int(glyphs[index].char)
		if index > 1 && ends[len(ends)-1] == char-1 {
			ends[len(ends)-1] = char
			continue
		}
		starts, ends, deltas = append(starts, char), append(ends, char), append(deltas, index-char)
	}
	count := len(starts) + 1
	return table{}.words(0, 1, windowsPlatform, unicodeEncoding).longs(subtableAt).
		words(format, 16+8*count, 0, 2*count).words(searchFields(count, 2)...).
		words(ends...).words(noCharacter, 0).words(starts...).words(noCharacter).
		words(deltas...).words(1).words(make([]int, count)...)
}

func (w weight) names() table {
	const headerSize, recordSize = 6, 12
	full := family + " " + w.name
	names := []string{family, w.name, full, full, "Version 1.0", "GlintMono-" + w.name} // name IDs 1 to 6
	records := table{}.words(0, len(names), headerSize+recordSize*len(names))
	var text table
	for i, name := range names {
		start := len(text)
		for _, unit := range utf16.Encode([]rune(name)) {
			text = text.words(int(unit))
		}
		records = records.words(windowsPlatform, unicodeEncoding, english, i+1, len(text)-start, start)
	}
	return append(records, text...)
}
