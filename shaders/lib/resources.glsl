// Everything that a shader can reach. renderer/layout.go holds the twins of these bindings.
#ifndef RESOURCES_GLSL
#define RESOURCES_GLSL
#include "records.glsl"

// Graphics stages may only read, so a shader that writes buffers says so first.
#ifdef WRITES_BUFFERS
#define MUTABLE
#else
#define MUTABLE readonly
#endif

// The frame's flags.
const uint NEAREST = 1, HAS_SHELLS = 2, PANORAMA = 4, SUN_DISC = 8, COUNTS_RAYS = 16;

// What the frame shows: a scene.Layer.
const uint SHOW_FINISHED = 0, SHOW_ALBEDO = 1, SHOW_NORMALS = 2, SHOW_ROUGHNESS = 3, SHOW_DEPTH = 4, SHOW_MOTION = 5,
           SHOW_DIFFUSE = 6, SHOW_SPECULAR = 7, SHOW_NOISY = 8, SHOW_HISTORY = 9;

// Not a uniform buffer: Debian 12's software driver would compile the eye's place into a shader, at every move.
layout(binding = 0) readonly buffer Uniforms {
    Camera camera, previousCamera;
    mat3 skyAxes;
    vec3 sunDirection;
    float sunSpread; // 1 - the cosine of its radius
    vec3 sunIrradiance;
    float skyPeaks; // the luminous flux density of all the sky's peaks
    vec3 fogColour;
    float fogDensity; // at the eye
    vec3 absorption;  // around the eye
    float fogFalloff; // of the density's logarithm, for a unit of height
    uvec4 skyFaces[2]; // six textures: +X, -X, +Y, -Y, +Z, -Z
    ivec2 size, previousSize; // of what is traced
    ivec2 outputSize;
    vec2 jitter; // of this frame's rays from the pixels' centres
    vec2 binScale;
    uint binColumns, cardNodes;
    uint number; // frames since the history was emptied
    uint flags;
    uint lightRoot; // or NONE
    uint topNode;      // the root of our own trees
    float skyRadiance; // of a white texel; 0 without a sky
    float fogForward;
    float pixelAngle; // of a traced pixel
    float time;
    float elapsed; // seconds since the frame before
    float exposureBias, bloom;
    float headroom, white; // of the display: its peak over white, and its value for white
    float aperture, focus;
    uint show;
    uint eyeDepth, candidates, bounces;
    uint walkerRows;
    uint cacheBuckets; // a power of two
    float cellAngle;
    float sharedRoughness; // the least at which two pixels share a bounce
} frame;

bool frameHas(uint flag) { return (frame.flags & flag) != 0; }

// Binding 1 is the top-level structure or our own trees, as each way of tracing declares it.
layout(binding = 2) MUTABLE buffer Vertices { Vertex vertices[]; };
layout(binding = 3) readonly buffer Triangles { Triangle triangles[]; };
layout(binding = 4) readonly buffer Materials { Material materials[]; };
layout(binding = 5) readonly buffer Monitors { Camera monitors[]; };
layout(binding = 6) readonly buffer Instances { Instance instances[]; };
layout(binding = 7) readonly buffer Influences { uvec2 influences[]; }; // four joints, four weights
layout(binding = 8) readonly buffer Bones { mat4 bones[]; };
layout(binding = 9) readonly buffer Deformations { Deformation deformations[]; };
layout(binding = 10) readonly buffer Refits { Refit refits[]; };
layout(binding = 11) readonly buffer LightNodes { LightNode lightNodes[]; };
layout(binding = 12) readonly buffer Emitters { Emitter emitters[]; };
layout(binding = 13) readonly buffer SkyCells { SkyCell skyCells[]; };
layout(binding = 14) readonly buffer Tiles { uvec2 tiles[]; };
layout(binding = 15) readonly buffer Quads { Quad quads[]; };
layout(binding = 16) readonly buffer Cards { Card cards[]; };
layout(binding = 17) readonly buffer CardNodes { CardNode cardNodes[]; };
layout(binding = 18) readonly buffer Bins { uint bins[]; }; // as cards.Grid has them
layout(binding = 19) MUTABLE buffer Buckets { Bucket buckets[]; };
layout(binding = 20) MUTABLE buffer Walkers { uvec4 walkers[]; };
layout(binding = 21) buffer Unshared { uint count, pixels[]; } unshared; // that wait for a bounce of their own
layout(binding = 22) buffer RayCounts { uint rayCounts[]; }; // by stream

// What meter.comp has made of the picture.
layout(binding = 23) MUTABLE buffer Meter {
    float exposure;
    float ambient; // the typical light that a white surface reflects
    float direct;  // the mean of that which comes straight from sun and lamps
    float unrest;  // the share of all light that has just changed
    float gain;    // by how much the light of the cache should follow
} meter;

layout(binding = 24) uniform sampler2DArray atlas;
layout(binding = 25) uniform sampler2D panorama;
layout(binding = 26) uniform sampler2D pastRadiance;
layout(binding = 27) uniform sampler2D bloomLevels;

const int FIRST_IMAGE = 28;
#include "images.glsl"

layout(push_constant) uniform Push { uint iteration; };

#endif
