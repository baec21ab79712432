// Choosing among glowing triangles and bulbs, and sampling one.
#ifndef EMITTERS_GLSL
#define EMITTERS_GLSL
#include "random.glsl"
#include "resources.glsl"
#include "sampling.glsl"

// The cosine of max(a - b, 0), for angles from 0 to π.
float cosOfExcess(float cosA, float cosB) {
    return cosA >= cosB ? 1.0 : cosA * cosB + sqrt(max((1.0 - cosA * cosA) * (1.0 - cosB * cosB), 0.0));
}

// The cosine at a receiver. One in the air has the normal 0, and faces every way.
float cosAt(vec3 n, vec3 wi) { return dot(n, wi) + 1.0 - dot(n, n); }

// An estimate of the light that a node gives to a point, which is 0 only if it can give none
// (Conty Estevez and Kulla 2018).
float importance(LightNode node, vec3 p, vec3 n) {
    vec3 offset = node.centre - p;
    float distance2 = max(dot(offset, offset), 1e-6), radius2 = node.radius * node.radius;
    vec3 wi = offset * inversesqrt(distance2);
    float cosBounds = distance2 > radius2 ? sqrt(1.0 - radius2 / distance2) : -1.0;
    vec4 cone = vec4(unpackSnorm2x16(node.cone.x), unpackSnorm2x16(node.cone.y));
    float cosEmitter = cosOfExcess(cosOfExcess(-dot(cone.xyz, wi), cone.w), cosBounds);
    float cosReceiver = cosOfExcess(cosAt(n, wi), cosBounds);
    return node.power * max(cosEmitter, 0.0) * max(cosReceiver, 0.0) / max(distance2, 0.25 * radius2);
}

// A trail is a way down the light tree: its bits say, from the lowest on, where it goes right.
// Votes are trails that have led to light before.
const int VOTERS = 8;

struct Votes {
    uint trails[VOTERS];
    float weights[VOTERS];
};

Votes noVotes() {
    Votes none;
    for (int i = 0; i < VOTERS; i++) {
        none.trails[i] = 0;
        none.weights[i] = 0.0;
    }
    return none;
}

// The tree's own estimate, which knows of no shadow, counts as this many votes.
const float TREE_VOTES = 3.0;

struct Choice {
    uint emitter; // or NONE
    float weight; // 1 over the chance of choosing it, or what stands for that
    uint trail;
};

const Choice NO_CHOICE = Choice(NONE, 0.0, 0);

// Walks down the light tree. At each node those trails vote that have come the same way so far.
Choice chooseEmitter(vec3 p, vec3 n, Votes votes, float u) {
    if (frame.lightRoot == NONE) return NO_CHOICE;
    uint child = lightNodes[frame.lightRoot].child, trail = 0;
    float chance = 1.0;
    for (uint fork = 1; (child & LIGHT_LEAF) == 0; fork <<= 1) {
        LightNode left = lightNodes[child], right = lightNodes[child + 1];
        vec2 odds = vec2(importance(left, p, n), importance(right, p, n)), voted = vec2(0);
        if (!(odds.x + odds.y > 0.0)) return NO_CHOICE;
        for (int i = 0; i < VOTERS; i++) voted += (votes.trails[i] & fork) == 0 ? vec2(votes.weights[i], 0) : vec2(0, votes.weights[i]);
        odds = TREE_VOTES * odds / (odds.x + odds.y) + voted * sign(odds);
        odds /= odds.x + odds.y;
        bool goesLeft = decide(u, odds.x);
        chance *= goesLeft ? odds.x : odds.y;
        child = goesLeft ? left.child : right.child;
        trail |= goesLeft ? 0 : fork;
        for (int i = 0; i < VOTERS; i++) votes.weights[i] *= float(fork << 1 != 0 && ((votes.trails[i] ^ trail) & fork) == 0);
    }
    return Choice(child & ~LIGHT_LEAF, 1.0 / chance, trail);
}

bool isBulb(Emitter e) { return e.softening > 0.0; }

// The share of a bulb's intensity that reaches a point at an offset from it, on a surface that faces it.
float bulbFalloff(Emitter e, vec3 offset) {
    float distance2 = dot(offset, offset) + 1e-12;
    return smoothstep(e.c.y, e.c.x, dot(e.b, offset) * inversesqrt(distance2)) / (distance2 + e.softening * e.softening);
}

// About the luminous irradiance from an emitter with nothing in between. It is 0 only if that is.
float estimate(Emitter e, vec3 p, vec3 n) {
    vec3 a = normalize(e.a - p);
    if (isBulb(e)) return luminance(e.light) * bulbFalloff(e, p - e.a) * max(cosAt(n, a), 0.0);
    vec3 b = normalize(e.b - p), c = normalize(e.c - p);
    float sine = max(dot(e.a - p, cross(e.c - e.a, e.b - e.a)), 0.0) * inversesqrt(dot(e.a - p, e.a - p) * dot(e.b - p, e.b - p) * dot(e.c - p, e.c - p));
    float cosine = 1.0 + dot(a, b) + dot(b, c) + dot(c, a);
    // Nearly solidAngle, without its arc tangent.
    float omega = cosine > 0.0 ? 2.0 * sine / (cosine + 0.5 * sine) : sine > 0.0 ? 5.0 : 0.0;
    vec3 cosines = max(vec3(cosAt(n, a), cosAt(n, b), cosAt(n, c)), 0.0);
    float meanCosine = dot(cosines, vec3(1.0 / 3.0));
    return luminance(e.light) * omega * (meanCosine > 0.0 ? max(meanCosine, 0.1 * omega) : 0.0);
}

struct LightSample {
    vec3 direction;
    float reach;
    vec3 light;   // incident radiance over the density per unit solid angle
    float rivalry; // a lampDensity, or one of the two below
};

// No bounce can find a bulb or the sun. The sky's peaks are sought for all but the gloss of smooth surfaces.
const float UNRIVALLED = 1e15, SKY_PEAK = -1.0;

const LightSample DARK = LightSample(vec3(0, 0, 1), 0.0, vec3(0), UNRIVALLED);

// Stands for the density with which a point of a lamp is sought. Any function will do for weighing
// that against a glossy bounce, as long as both sides can work it out.
float lampDensity(float distance, float cosEmitter, float area) {
    const float USUAL_CHANCE = 0.3;
    return min(USUAL_CHANCE * distance * distance / max(area * cosEmitter, 1e-6), UNRIVALLED);
}

// The share of a lamp's gloss that is left to seeking it: the power heuristic (Veach 1997).
float soughtShare(float lampDensity, float specularDensity) {
    return 1.0 / (1.0 + square(specularDensity / max(lampDensity, 1e-9)));
}

LightSample sampleEmitter(Emitter e, vec3 p, vec2 u) {
    vec3 a = e.a - p, b = e.b - p, c = e.c - p;
    if (isBulb(e)) {
        vec3 offset = a + frameAbout(normalize(a)) * vec3(min(e.size, 0.5 * length(a)) * sampleDisc(u), 0);
        return LightSample(normalize(offset), length(offset), e.light * bulbFalloff(e, -a), UNRIVALLED);
    }
    vec3 doubleArea = cross(e.b - e.a, e.c - e.a), normal = normalize(doubleArea);
    float height = -dot(a, normal);
    if (!(height > 0.0)) return DARK;

    // Sampling by area is exact enough for a small triangle, and wild beside a large one.
    vec3 wa = normalize(a), wb = normalize(b), wc = normalize(c), offset;
    float omega = solidAngle(wa, wb, wc);
    if (omega > 0.02) {
        vec3 wi = sampleSphericalTriangle(wa, wb, wc, omega, u);
        offset = wi * height / max(-dot(wi, normal), 1e-6);
    } else {
        offset = mat3(a, b, c) * sampleTriangle(u);
        omega = 0.5 * length(doubleArea) * height / pow(length(offset), 3.0);
    }
    // The ray ends where it is just clear of the lamp, or half-way for a point that is nearer than that.
    float reach = length(offset), clear = dot(liftOff(p, normal) - p, normal);
    return LightSample(offset / reach, reach * max(1.0 - clear / height, 0.5), e.light * omega, lampDensity(reach, height / reach, e.size));
}

// The best of some walks down the tree, by resampling (Talbot et al. 2005).
Choice resampleEmitters(vec3 p, vec3 n, Votes votes, uint walks, float u) {
    Choice kept = NO_CHOICE;
    float total = 0.0, keptEstimate = 1.0;
    for (uint i = 0; i < walks; i++) {
        Choice choice = chooseEmitter(p, n, votes, (float(i) + u) / float(walks));
        if (choice.emitter == NONE) continue;
        float estimated = walks == 1 ? 1.0 : estimate(emitters[choice.emitter], p, n), share = estimated * choice.weight / float(walks);
        total += share;
        if (share > 0.0 && random() * total <= share) {
            kept = choice;
            keptEstimate = estimated;
        }
    }
    kept.weight = total / keptEstimate;
    return kept;
}

LightSample sampleChoice(Choice choice, vec3 p, vec2 u) {
    if (choice.emitter == NONE) return DARK;
    LightSample s = sampleEmitter(emitters[choice.emitter], p, u);
    s.light *= choice.weight;
    return s;
}

LightSample sampleEmitters(vec3 p, vec3 n, uint walks, float u, vec2 onEmitter) {
    return sampleChoice(resampleEmitters(p, n, noVotes(), walks, u), p, onEmitter);
}

#endif
