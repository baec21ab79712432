// Temporal anti-aliasing (Karis 2014) of scratchA into radiance.
#define WRITES_BUFFERS
#include "lib/camera.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

const float MAX_HISTORY = 10.0;

// A Catmull-Rom filter from five bilinear samples: a bilinear one alone blurs with every move.
vec3 sampleHistory(vec2 at) {
    vec2 centre = floor(at - 0.5) + 0.5, f = at - centre, texel = 1.0 / vec2(frame.size);
    vec2 w0 = -0.5 * f * (1.0 - f) * (1.0 - f), w3 = -0.5 * f * f * (1.0 - f), w12 = 1.0 - w0 - w3;
    vec2 w2 = f * (0.5 + f * (2.0 - 1.5 * f));
    vec2 p0 = (centre - 1.0) * texel, p12 = (centre + w2 / w12) * texel, p3 = (centre + 2.0) * texel;
    vec4 sum = vec4(textureLod(previousRadiance, p12, 0.0).rgb, 1) * w12.x * w12.y
             + vec4(textureLod(previousRadiance, vec2(p0.x, p12.y), 0.0).rgb, 1) * w0.x * w12.y
             + vec4(textureLod(previousRadiance, vec2(p3.x, p12.y), 0.0).rgb, 1) * w3.x * w12.y
             + vec4(textureLod(previousRadiance, vec2(p12.x, p0.y), 0.0).rgb, 1) * w12.x * w0.y
             + vec4(textureLod(previousRadiance, vec2(p12.x, p3.y), 0.0).rgb, 1) * w12.x * w3.y;
    return sum.rgb / sum.a;
}

// Keeps a lamp far brighter than white from claiming every pixel that it touches.
float shownWeight(vec3 colour) { return 1.0 / (1.0 + exposure * luminance(colour)); }

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!onScreen(pixel)) return;
    vec3 colour = imageLoad(scratchA, pixel).rgb, lowest = colour, highest = colour;

    // An edge moves with the nearer of its surfaces.
    vec3 moved = imageLoad(motion, pixel).xyz;
    for (int i = 0; i < 9; i++) {
        ivec2 tap = clamp(pixel + ivec2(i % 3 - 1, i / 3 - 1), ivec2(0), frame.size - 1);
        vec3 near = imageLoad(scratchA, tap).rgb;
        lowest = min(lowest, near);
        highest = max(highest, near);
        if (i % 2 == 0 && i != 4) {
            vec3 other = imageLoad(motion, tap).xyz;
            if (other.z < moved.z) moved = other;
        }
    }

    vec2 at = vec2(pixel) + 0.5 + moved.xy;
    if (frame.number > 0 && onScreen(ivec2(floor(at)))) {
        vec3 history = clamp(sampleHistory(at), lowest, highest);
        float now = shownWeight(colour), before = min(float(frame.number), MAX_HISTORY - 1.0) * shownWeight(history);
        colour = mix(history, colour, now / (now + before));
    }
    imageStore(radiance, pixel, vec4(storable(colour), 1));
}
