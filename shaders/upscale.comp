// Temporal anti-aliasing and upscaling (Karis 2014; Yang et al. 2020) of colours into radiance,
// whose w is the weight of the samples in it.
//
// A history is kept within the range of this frame's samples, or it would smear what moves. But they often miss
// a far lamp or a wire, which would flicker. So a pixel that has seen one locks its history for some frames.
#extension GL_EXT_control_flow_attributes : require
#define WRITES_BUFFERS
#include "lib/gbuffer.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

const float WEIGHT_AT_REST = 16.0, WEIGHT_IN_MOTION = 3.0;
const uint LOCKED_FRAMES = 20;

// A Catmull-Rom filter from five bilinear samples: a bilinear one alone blurs with every move. But it does not overshoot.
vec4 sampleHistory(vec2 at, out vec3 blurred) {
    vec2 centre = floor(at - 0.5) + 0.5, f = at - centre, texel = 1.0 / vec2(frame.outputSize);
    vec2 w0 = -0.5 * f * (1.0 - f) * (1.0 - f), w3 = -0.5 * f * f * (1.0 - f), w12 = 1.0 - w0 - w3;
    vec2 w2 = f * (0.5 + f * (2.0 - 1.5 * f));
    vec2 p0 = (centre - 1.0) * texel, p12 = (centre + w2 / w12) * texel, p3 = (centre + 2.0) * texel;
    vec4 middle = textureLod(pastRadiance, p12, 0.0);
    vec4 sum = vec4(middle.rgb, 1) * w12.x * w12.y
             + vec4(textureLod(pastRadiance, vec2(p0.x, p12.y), 0.0).rgb, 1) * w0.x * w12.y
             + vec4(textureLod(pastRadiance, vec2(p3.x, p12.y), 0.0).rgb, 1) * w3.x * w12.y
             + vec4(textureLod(pastRadiance, vec2(p12.x, p0.y), 0.0).rgb, 1) * w12.x * w0.y
             + vec4(textureLod(pastRadiance, vec2(p12.x, p3.y), 0.0).rgb, 1) * w12.x * w3.y;
    blurred = middle.rgb;
    return vec4(sum.rgb / sum.a, middle.a);
}

// Keeps a lamp far brighter than white from flickering in every pixel that it touches.
float shownWeight(vec3 colour) { return 1.0 / (1.0 + 0.1 * meter.exposure * luminance(colour)); }

// Whether the middle one of three luminances stands out from both of the others.
bool isRidge(float before, float middle, float after) { return middle > 1.5 * max(before, after) || 1.5 * middle < min(before, after); }

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!within(pixel, frame.outputSize)) return;
    vec2 scale = vec2(frame.size) / vec2(frame.outputSize), at = (vec2(pixel) + 0.5) * scale - 0.5 - frame.jitter;
    ivec2 nearest = clamp(ivec2(round(at)), ivec2(0), frame.size - 1);

    // sharp holds the samples that fell into this pixel, and soft what stands in while there are few.
    vec4 sharp = vec4(0), soft = vec4(0), moved = imageLoad(motion, nearest);
    vec3 lowest = vec3(MAX_HALF), highest = vec3(0);
    float levels[9], changed, parallax = 0.0;
    bool restless = false;
    [[unroll]] for (int i = 0; i < 9; i++) {
        ivec2 tap = clamp(nearest + ivec2(i % 3 - 1, i / 3 - 1), ivec2(0), frame.size - 1);
        vec4 seen = imageLoad(colours, tap);
        vec3 colour = seen.rgb;
        levels[i] = luminance(colour);
        restless = restless || seen.w >= RESTLESS;
        if (i == 4) changed = clamp(1.5 * mod(seen.w, RESTLESS), 0.8 * meter.unrest, 1.0);
        vec2 off = vec2(tap) - at, inside = clamp(2.5 - 4.0 * abs(off / scale), 0.0, 1.0);
        sharp += inside.x * inside.y * vec4(colour, 1);
        soft += exp(-3.0 * dot(off, off)) * vec4(colour, 1);
        lowest = min(lowest, colour);
        highest = max(highest, colour);
        // An edge moves with the nearer of its surfaces.
        if (i % 2 == 0 && i != 4) {
            vec4 other = imageLoad(motion, tap);
            parallax = max(parallax, distance(other.xy, moved.xy));
            if (other.w < 0.9 * moved.w) moved = other;
        }
    }
    vec4 now = sharp + 0.03 * soft / soft.w;
    now.rgb /= now.w;

    vec2 before = vec2(pixel) + 0.5 + moved.xy;
    uint lock = 0;
    if (frame.number > 0 && frame.show != SHOW_NOISY && within(ivec2(floor(before)), frame.outputSize)) {
        vec3 blurred;
        vec4 past = sampleHistory(before, blurred);
        bool steady = !restless && changed < 0.2 && parallax < 0.25;
        bool thin = isRidge(levels[3], levels[4], levels[5]) || isRidge(levels[1], levels[4], levels[7]);
        uint wasLocked = steady ? imageLoad(previousLocks, ivec2(before)).x : 0;
        lock = steady && thin ? LOCKED_FRAMES : max(wasLocked, 1) - 1;
        vec3 kept = wasLocked > 0 ? clamp(past.rgb, min(lowest, blurred), max(highest, blurred)) : clamp(past.rgb, lowest, highest);
        // A history that had to be bent, or whose light has changed, is worth less.
        float bent = luminance(abs(past.rgb - kept)) / (luminance(max(past.rgb, kept)) + 1e-9);
        past.w = min(past.w, mix(WEIGHT_AT_REST, WEIGHT_IN_MOTION, min(length(moved.xy), 1.0))) * square(1.0 - max(bent, changed));
        float fresh = now.w * shownWeight(now.rgb);
        now = vec4(mix(kept, now.rgb, fresh / (fresh + past.w * shownWeight(kept))), past.w + now.w);
    }
    imageStore(locks, pixel, uvec4(lock));
    imageStore(radiance, pixel, nearestHalves(vec4(storable(now.rgb), now.w)));
}
