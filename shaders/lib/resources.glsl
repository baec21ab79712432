// Everything that a shader can reach. renderer/layout.go holds the twins of these records and bindings.
#ifndef RESOURCES_GLSL
#define RESOURCES_GLSL

// Graphics stages may only read, so a shader that writes buffers says so first.
#ifdef WRITES_BUFFERS
#define MUTABLE
#else
#define MUTABLE readonly
#endif

const float PI = 3.14159265;
const uint NONE = 0xffffffffu;

// A pixel's ray is forward + x * right + y * down, with x and y from -1 to 1.
struct Camera {
    vec4 eye, forward, right, down;
};

struct Vertex {
    vec3 position;
    uint normal;
};

struct Triangle {
    uvec3 vertices; // counted from the instance's first, counter-clockwise
    uint material;
    vec2 uv[3];
    float uvDensity; // log2 of a texture's repeats per unit of length
};

const uint MATERIAL_SKY = 1, MATERIAL_TWO_SIDED = 2;

struct Material {
    vec3 emission; // times the glow's texel; for sky, the light that it adds unseen
    float opacity;
    uint colour, normals, holes, glow; // textures; all but the first may be NONE
    float factor, bump;
    uint flags;
};

struct Instance {
    mat3x4 toWorld, previousToWorld; // rows: vec4(p, 1) * toWorld
    uint firstTriangle;
    uint opaqueTriangles; // the second geometry starts after these
    uint firstVertex, previousFirstVertex;
    uint firstNode, mask; // for our own trees
};

// A child is a node, counted from its tree's first; or TREE_LEAF and first << 3 | count,
// of an instance's triangles or, in the top level, of the instances.
const uint TREE_LEAF = 0x80000000u;

struct TreeNode {
    vec3 leftLow;
    uint left;
    vec3 leftHigh;
    uint right;
    vec3 rightLow;
    uint levelAbove; // its first node
    vec3 rightHigh;
};

struct Refit {
    uint firstNode, nodes, lastLevel;
    uint firstTriangle; // NONE for the top level
    uint firstVertex;
};

// One posed copy of a model: two frames of vertices blended, then skinned.
struct Deformation {
    uint from, to;
    float blend;
    uint target, count;
    uint firstInfluence; // or NONE
    uint firstBone;
};

const uint LIGHT_LEAF = 0x80000000u;

struct LightNode {
    vec3 centre;
    float radius;
    uvec2 cone;  // snorm16: the axis, and the cosine of the normals' spread about it
    float power; // luminous intensity
    uint child;  // the first of two nodes, or LIGHT_LEAF and an emitter
};

struct Emitter {
    vec3 a;          // a triangle's corner, or a point light's place
    float softening; // above 0 for a point light
    vec3 b;
    vec3 c;
    vec3 light; // a triangle's radiance, or a point light's intensity
};

struct Quad {
    vec4 area, source; // left, top, right, bottom: in pixels, and from 0 to 1
    vec4 colour;
    uint texture; // or NONE
};

// Not a uniform buffer: Debian 12's software driver would compile the eye's place into a shader, at every move.
layout(binding = 0) readonly buffer Uniforms {
    Camera camera, previousCamera;
    vec4 sunDirection, sunIrradiance;
    uvec4 sky[2]; // six textures: +X, -X, +Y, -Y, +Z, -Z
    ivec2 size;
    vec2 jitter; // of this frame's rays from the pixels' centres
    uint number; // frames since the history was emptied
    uint lightRoot; // or NONE
    float skyRadiance; // of a white texel; 0 without a sky
    float pixelAngle;
    float elapsed; // seconds since the frame before
    float exposureBias;
    uint topNode; // the root of our own trees
} frame;

// Binding 1 is the top-level structure or our own trees, as each way of tracing declares it.
layout(binding = 2) MUTABLE buffer Vertices { Vertex vertices[]; };
layout(binding = 3) readonly buffer Triangles { Triangle triangles[]; };
layout(binding = 4) readonly buffer Materials { Material materials[]; };
layout(binding = 5) readonly buffer Instances { Instance instances[]; };
layout(binding = 6) readonly buffer Influences { uvec2 influences[]; }; // four joints, four weights
layout(binding = 7) readonly buffer Bones { mat4 bones[]; };
layout(binding = 8) readonly buffer Deformations { Deformation deformations[]; };
layout(binding = 9) readonly buffer Refits { Refit refits[]; };
layout(binding = 10) readonly buffer LightNodes { LightNode lightNodes[]; };
layout(binding = 11) readonly buffer Emitters { Emitter emitters[]; };
layout(binding = 12) readonly buffer Tiles { uvec2 tiles[]; };
layout(binding = 13) uniform sampler2DArray atlas;
layout(binding = 14) readonly buffer Quads { Quad quads[]; };
layout(binding = 15) MUTABLE buffer Exposure { float exposure; };

layout(binding = 16, rgba32ui) uniform uimage2D litPoint; // where light is gathered, and its packed normal
layout(binding = 17, rgba16f) uniform image2D albedo;
layout(binding = 18, rgba16f) uniform image2D emission;
layout(binding = 19, rgba16f) uniform image2D motion; // pixels to the previous frame, and the depth there
layout(binding = 20, rgba16f) uniform image2D scratchA;
layout(binding = 21, rgba16f) uniform image2D scratchB;
layout(binding = 22, rg32ui) uniform uimage2D guide; // a packed Guide
layout(binding = 23, rg32ui) uniform readonly uimage2D previousGuide;
layout(binding = 24, rgba16f) uniform image2D gathered; // light that a white surface would reflect; frames in it
layout(binding = 25, rgba16f) uniform readonly image2D previousGathered;
layout(binding = 26, rgba16f) uniform MUTABLE image2D radiance;
layout(binding = 27) uniform sampler2D previousRadiance;

layout(push_constant) uniform Push { uint iteration; };

#endif
