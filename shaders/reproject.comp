// Finds each point's history in the last frame, into signalsB and pastAges, and notes how its fresh sample differs.
#include "lib/gbuffer.glsl"
#include "lib/signals.glsl"

layout(local_size_x = 8, local_size_y = 8) in;

struct Past {
    Signals signals;
    vec4 ages;
    float weight;
};

Point here;
Plane plane;
float rise;

void addTap(inout Past past, ivec2 tap, float weight) {
    if (weight < 0.001 || !within(tap, frame.previousSize)) return;
    uvec4 code = imageLoad(previousPoints, tap);
    if (!hasPoint(code) || !wasSameSurface(unpackPoint(code), here, plane, rise, 1.5)) return;
    Signals s = unpackSignals(imageLoad(history, tap));
    past.signals.diffuse += weight * s.diffuse;
    past.signals.specular += weight * s.specular;
    past.ages += weight * imageLoad(ages, tap);
    past.weight += weight;
}

Past pastAt(vec2 place) {
    Past past = Past(Signals(vec4(0), vec4(0)), vec4(0), 0.0);
    vec2 at = place * vec2(frame.previousSize) - 0.5, f = fract(at);
    for (int i = 0; i < 4; i++) {
        ivec2 corner = ivec2(i & 1, i >> 1);
        vec2 weight = mix(1.0 - f, f, vec2(corner));
        addTap(past, ivec2(floor(at)) + corner, weight.x * weight.y);
    }
    // At an edge the jitter shows now one surface and now the other.
    for (int i = 0; i < 9 && past.weight < 0.01; i++) addTap(past, ivec2(round(at)) + ivec2((i + 1) % 3 - 1, (i / 3 + 1) % 3 - 1), 1.0);
    float scale = past.weight < 0.01 ? 0.0 : 1.0 / past.weight;
    return Past(Signals(past.signals.diffuse * scale, past.signals.specular * scale), past.ages * scale, past.weight * scale);
}

// A sharp reflection moves as if it lay behind its surface. A blurred one stays on that, and is kept
// only for as long as the eye has moved less than its blur.
void followReflection(inout Past past, ivec2 pixel, vec2 place, float reach) {
    vec3 ahead = normalize(cameraRay(frame.camera, placeOf(pixel))), eyeMoved = frame.camera.eye.xyz - frame.previousCamera.eye.xyz;
    float sharpness = 1.0 - smoothstep(0.1, 0.45, here.roughness);
    vec2 onSurface = project(frame.previousCamera, eyeMoved + ahead * plane.depth);
    vec2 parallax = project(frame.previousCamera, eyeMoved + ahead * (plane.depth + reach)) - onSurface;
    float pixels = length(parallax * vec2(frame.size));
    if (here.tag == 0 && sharpness * pixels > 0.1) {
        Past behind = pastAt(place + sharpness * parallax);
        if (behind.weight > 0.0) {
            past.signals.specular = behind.signals.specular;
            past.ages.yz = behind.ages.yz;
            pixels *= 1.0 - 0.8 * sharpness;
        }
    }
    float blur = 1.0 + square(here.roughness) / frame.pixelAngle * reach / (plane.depth + reach);
    past.ages.y = min(past.ages.y, max(2.0 * blur / (pixels + 1e-3), 2.0));
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!onScreen(pixel)) return;
    uvec4 code = imageLoad(points, pixel);
    if (!hasPoint(code)) {
        imageStore(changes, pixel, vec4(0, 0, -1, 0));
        return;
    }
    here = unpackPoint(code);
    plane = planeAt(pixel);
    vec3 moved = imageLoad(motion, pixel).xyz;
    rise = moved.z;
    vec2 place = frame.number > 0 ? previousPlace(pixel, moved.xy) : vec2(-1);
    Past past = pastAt(place);
    Signals fresh = unpackSignals(imageLoad(signalsA, pixel));
    float reach = past.ages.z > 0.0 ? past.ages.z : fresh.specular.w;
    if (past.weight > 0.0 && plane.glossShare > 0.0 && reach > 0.0) followReflection(past, pixel, place, reach);
    imageStore(signalsB, pixel, packSignals(past.signals));
    imageStore(pastAges, pixel, past.ages);

    vec4 before = mix(past.signals.diffuse, past.signals.specular, plane.glossShare);
    float now = luminance(mix(fresh.diffuse.rgb, fresh.specular.rgb, plane.glossShare));
    imageStore(changes, pixel, vec4(now - luminance(before.rgb), before.w, past.weight > 0.0 ? luminance(before.rgb) : -1.0, fresh.diffuse.w));
}
