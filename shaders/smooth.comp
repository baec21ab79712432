// One round of an edge-avoiding à-trous filter (Dammertz et al. 2010) over the gathered light.
// The rounds go from gathered to scratchA, then back and forth between the two scratch images.
#include "lib/camera.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

vec4 load(ivec2 pixel) {
    if (iteration == 0) return imageLoad(gathered, pixel);
    if (iteration % 2 == 1) return imageLoad(scratchA, pixel);
    return imageLoad(scratchB, pixel);
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!onScreen(pixel)) return;
    Guide here = unpackGuide(imageLoad(guide, pixel));
    vec3 position = pixelRay(pixel) * here.depth;
    vec4 centre = load(pixel);
    int stride = 1 << iteration;
    float planeTolerance = here.depth * frame.pixelAngle * 0.5 * float(stride);

    // Wide rounds fade as the history grows, which leaves the shadows their edges and the bumps their shape.
    float strength = min(32.0 / (centre.a * float(stride * stride)), 1.0);
    float sameNormal = mix(0.75, 0.96, min(centre.a / 8.0, 1.0));
    vec3 sum = centre.rgb;
    float weights = 1.0;
    for (int i = 0; i < 9; i++) {
        ivec2 step = ivec2(i % 3 - 1, i / 3 - 1), tap = pixel + stride * step;
        if (i == 4 || !onScreen(tap)) continue;
        Guide there = unpackGuide(imageLoad(guide, tap));
        float offPlane = abs(dot(pixelRay(tap) * there.depth - position, here.normal));
        float weight = strength * (step.x * step.y == 0 ? 0.7 : 0.49) * max(1.0 - offPlane / planeTolerance, 0.0)
                     * smoothstep(sameNormal, 1.0, dot(here.bumped, there.bumped));
        if (!(weight > 0.0) || there.depth == SKY_DEPTH) continue;
        sum += weight * load(tap).rgb;
        weights += weight;
    }
    vec4 result = vec4(sum / weights, centre.a);
    if (iteration % 2 == 0) imageStore(scratchA, pixel, result);
    else imageStore(scratchB, pixel, result);
}
