// The effects along a ray, which dim what lies at its end and add light of their own.
// Shells are found by a ray of their own. All else is cards, which renderer/internal/cards has sorted.
#ifndef VEIL_GLSL
#define VEIL_GLSL
#include "camera.glsl"

struct Veil {
    vec3 through, glow;
};

// A ray as far as its surface, with the width of its cone at the origin and what that gains in a unit.
struct Cone {
    Ray ray;
    float width, spread;
    bool fromEye; // it runs straight on from there
};

struct Veiling {
    vec4 through; // w is the share that the smoke alone lets through
    vec4 glow;    // w is the sum of the opacities
};

// A decal may lie in its surface, or up to DECAL_DEPTH before it.
const float DECAL_DEPTH = 2.5, BEHIND = 0.25;

void gatherCard(inout Veiling veiling, uint index, Cone cone) {
    Card card = cards[index];
    vec3 d = cone.ray.direction;
    if (!cone.fromEye && card.kind == CARD_FACING) {
        vec3 across = normalize(card.u - d * dot(card.u, d) + 1e-4 * card.v), down = cross(d, across);
        card.v = down * (dot(down, card.v) < 0.0 ? -length(card.v) : length(card.v));
        card.u = across * length(card.u);
    }
    vec3 normal = cross(card.u, card.v), offset = card.centre - cone.ray.origin;
    float slope = dot(normal, d), t = dot(normal, offset) / slope, gap = cone.ray.far + BEHIND - t;
    vec2 at = (t * d - offset) * mat2x3(card.u, card.v);
    bool isDecal = card.kind == CARD_DECAL;
    if (!(t > 0.0 && gap > 0.0 && max(abs(at.x), abs(at.y)) < 1.0) || (isDecal && gap * abs(slope) > DECAL_DEPTH * length(normal))) return;

    vec2 off = vec2(card.kind == CARD_BEAM ? 0.0 : at.x, at.y);
    vec4 texel = vec4(1, 1, 1, square(max(1.0 - dot(off, off), 0.0)));
    if (card.picture != NONE) {
        float footprint = 0.5 * log2(0.25 * square(cone.width + t * cone.spread) * min(dot(card.u, card.u), dot(card.v, card.v)) + 1e-12);
        texel = samplePicture(card.picture, 0.5 + 0.5 * at, footprint);
    }
    vec4 glow = unpackHalves(card.glow); // w is its opacity
    vec3 colour = unpackHalves(card.colour).rgb;
    if (isDecal) {
        veiling.through.rgb *= mix(vec3(1), colour * texel.rgb, glow.w * texel.a);
    } else {
        texel.a *= min(gap / card.soft, 1.0);
        veiling.glow += texel.a * vec4(texel.rgb * (glow.rgb + glow.w * meter.ambient * colour), glow.w);
        veiling.through *= 1.0 - texel.a * glow.w;
    }
}

// For a ray through a place of the picture.
void gatherFromBin(inout Veiling veiling, Cone cone, vec2 place) {
    const uint BIN_STEPS = 16;
    uvec2 at = uvec2(place * frame.binScale), inBin = at % BIN_STEPS;
    uint bin = at.y / BIN_STEPS * frame.binColumns + at.x / BIN_STEPS;
    for (uint next = bins[bin], end = bins[bin + 1]; next < end; next++) {
        uint entry = bins[next];
        uvec4 area = (uvec4(entry) >> uvec4(12, 8, 4, 0)) % BIN_STEPS;
        if (all(greaterThanEqual(inBin, area.xy)) && all(lessThanEqual(inBin, area.zw))) gatherCard(veiling, entry >> 16, cone);
    }
}

// For any ray. It passes over what is much smaller than its cone, which would be only a rare speck.
void gatherFromTree(inout Veiling veiling, Cone cone) {
    const uint INNER = 0xffff;
    const float SPECK = 0.5;
    vec3 d = cone.ray.direction, inverse = 1.0 / mix(d, vec3(1e-20), lessThan(abs(d), vec3(1e-20)));
    for (uint next = 0; next < frame.cardNodes;) {
        uint card = INNER;
        while (card == INNER && next < frame.cardNodes) {
            CardNode n = cardNodes[next];
            vec3 a = (n.low - cone.ray.origin) * inverse, b = (n.high - cone.ray.origin) * inverse, last = max(a, b);
            float enters = max(largest(min(a, b)), 0.0), leaves = min(min(last.x, last.y), min(last.z, cone.ray.far + BEHIND));
            bool meets = enters <= leaves && n.largest > SPECK * (cone.width + (enters + n.largest) * cone.spread);
            next = meets ? next + 1 : n.links >> 16;
            card = meets ? n.links & INNER : INNER;
        }
        if (card != INNER) gatherCard(veiling, card, cone);
    }
}

// A place of the picture from 0 to 1 finds the cards sooner, for a ray that goes through it. Others give NOWHERE.
const vec2 NOWHERE = vec2(-1);

Veil veilAlong(Cone cone, uint mask, vec2 place) {
    Veiling veiling = Veiling(vec4(1), vec4(0));
    if (frameHas(HAS_SHELLS)) {
        Gathered g;
        search(cone.ray, (mask & BODY) != 0 ? SHELL | BODY_SHELL : SHELL, SHELLS, 0, g);
        veiling.glow.rgb = g.glow.rgb;
    }
    if (frame.cardNodes > 0) {
        if (place.x >= 0.0) gatherFromBin(veiling, cone, place);
        else gatherFromTree(veiling, cone);
    }
    // In no order, each effect is hidden by the mean share of the smoke (McGuire and Bavoil 2013).
    return Veil(veiling.through.rgb, veiling.glow.rgb * (1.01 - veiling.through.w) / (veiling.glow.w + 0.01));
}

#endif
