// What a ray does at the surfaces that may not stop it. This is the any-hit test of all ways of tracing.
#ifndef SHEER_GLSL
#define SHEER_GLSL
#include "bsdf.glsl"
#include "hit.glsl"
#include "random.glsl"
#include "waves.glsl"

// What a ray is after.
const uint SIGHT = 0;    // the closest surface that shows at all, but no back of a one-sided face
const uint BOUNCE = 1;   // the closest that stops it, by the chance that it would stop light
const uint SHADOW = 2;   // any that is opaque, and what the others let through
const uint DAYLIGHT = 3; // the closest that is opaque, and what the others let through
const uint SHELLS = 4;   // the glow of all shells

// What a ray gathers on its way.
struct Gathered {
    // The share of light that gets through, and its caustic. For a bounce it is the hue of the nearest surface
    // passed, with its distance in w.
    vec4 through;
    vec4 glow; // of shells; for a bounce, w says that it has passed a surface, and for a shadow how far the last was
};

const Gathered NOTHING = Gathered(vec4(1), vec4(0));

// A ray that goes on through a sheer surface starts just before it, so that it still finds an opaque
// one in the same plane, and overlooks sheer ones this near.
const float SHEER_GAP = 0.06;

float indexOf(uint kind) { return kind == LIQUID ? 1.33 : 1.5; }

// What a pane reflects, with all the reflections between its two sides.
float paneReflectance(float cosTheta) {
    float r = fresnel(cosTheta, indexOf(PANE));
    return 2.0 * r / (1.0 + r);
}

// What the clear share of a surface reflects of light that meets it from the air.
float clearReflectance(uint kind, float cosTheta) {
    return kind == PANE ? paneReflectance(cosTheta) : kind == GLASS || kind == LIQUID ? fresnel(cosTheta, indexOf(kind)) : 0.0;
}

vec3 tinted(vec3 colour, uint finish) { return mix(vec3(1), colour, unpackUnorm4x8(finish).w); }

// Light goes straight through glass and liquids, which is what lets shadow rays find it.
// w is by how much waves gather it.
vec4 passage(Hit hit, uint material, uint flags, vec2 uv, bool front, Ray ray, float t) {
    vec3 through = vec3(1.0 - materials[material].opacity * instances[hit.instance].opacity);
    if (through.r == 0.0) return vec4(through, 1);
    uint finish = materials[material].finish, kind = flags & KIND_BITS;
    const float BLURRED = -5.0;
    if (finish >> 24 != 0) through *= tinted(min(materials[material].factor * sampleTexture(materials[material].colour, uv, BLURRED).rgb, 1.0), finish);
    if (kind == PLAIN) return vec4(through, 1);

    vec3 normal = normalize(vec4(unpackNormal(vertices[verticesOf(hit).x].normal), 0) * instances[hit.instance].toWorld);
    through *= 1.0 - clearReflectance(kind, min(abs(dot(normal, ray.direction)), 1.0));
    if (kind != LIQUID) return vec4(through, 1);
    if (front == (triangles[hit.triangle].inner != 0)) through *= exp(-t * materials[material].absorption);
    return vec4(through, caustic((ray.origin + t * ray.direction) * wavePlane(normal), frame.time, t, materials[material].waves));
}

vec3 shellGlow(Hit hit, Ray ray) {
    float cosTheta = abs(dot(normalize(vec4(smoothNormalOf(verticesOf(hit), hit), 0) * instances[hit.instance].toWorld), ray.direction));
    return unpackHalves(instances[hit.instance].glow).rgb * mix(0.08, 0.5, square(1.0 - cosTheta));
}

// Whether a ray stops at a sheer surface. They come in any order.
bool stopsAt(Hit hit, bool front, Ray ray, float t, uint purpose, uint seed, inout Gathered g) {
    if (purpose == SHELLS) {
        g.glow.rgb += shellGlow(hit, ray);
        return false;
    }
    // Panes and liquids have a face for each side, and count once.
    uint material = triangles[hit.triangle].material, flags = materials[material].flags, holes = materials[material].holes;
    if (!front && (flags & TWO_SIDED) == 0) return false;
    vec2 uv = movedUV(hit, material, flags);
    if (holes != NONE && sampleTexture(holes, uv, SHARPEST).a < 0.5) return false;
    if (purpose == SIGHT) return t > SHEER_GAP;

    vec4 through = passage(hit, material, flags, uv, front, ray, t);
    if (purpose != BOUNCE) {
        g.through *= through;
        g.glow.w = max(g.glow.w, t);
        return through.rgb == vec3(0);
    }
    float chance = largest(through.rgb);
    if (unitFloat(hash(seed + hit.triangle)) >= chance) return true;
    if (g.glow.w == 0.0 || t < g.through.w) g = Gathered(vec4(through.rgb / chance, min(t, MAX_HALF)), vec4(1));
    return false;
}

#endif
