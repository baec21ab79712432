// The records in buffers. renderer/records.go holds their twins.
#ifndef RECORDS_GLSL
#define RECORDS_GLSL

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
    uint inner;      // 1 for the reversed twin that shows a face of glass or a liquid from inside
};

// A material's flags begin with its scene.Kind.
const uint PLAIN = 0, PANE = 1, GLASS = 2, LIQUID = 3, MIRROR = 4, MONITOR = 5, OPENING = 6, KIND_BITS = 7;
const uint TWO_SIDED = 8, SHEER = 16, LAMP = 32, ROUGH_ALPHA = 64, WARP = 128, FLOW = 256, LIVE = 512;

struct Material {
    vec3 emission; // times the glow's texel; for an opening, the light that it adds unseen
    float opacity;
    uint colour, normals, holes, glow; // textures; all but the first may be NONE
    float factor, bump;
    uint flags;
    uint finish; // unorm8: roughness, metalness, a fifth of specular, tint
    vec3 absorption;
    float waves;
    vec2 flow;
    uint camera;
};

// An instance's flags are its mask, and above that these.
const uint TRANSLUCENT = 0x100, TAG_SHIFT = 27;

struct Instance {
    mat3x4 toWorld, previousToWorld; // rows: vec4(p, 1) * toWorld
    uint firstTriangle;
    uint opaqueTriangles; // the second geometry starts after these
    uint firstVertex, previousFirstVertex;
    uint firstNode; // of our own tree
    uint flags;
    float opacity;
    float ambient; // the share of meter.ambient that it shows by itself
    uvec2 glow;    // a shell's, in halves
};

const uint CARD_FACING = 0, CARD_FLAT = 1, CARD_BEAM = 2, CARD_DECAL = 3;

// A sprite, a beam or a decal. An offset from its centre, times u and v, is from -1 to 1 inside it.
struct Card {
    vec3 centre;
    uint kind;
    vec3 u;
    uint picture; // or NONE
    vec3 v;
    float soft;         // how far before a surface it begins to fade
    uvec2 glow, colour; // in halves; the glow's fourth is its opacity
};

struct CardNode {
    vec3 low;
    uint links; // the node after all of its own << 16 | its card, or 0xffff if its children follow
    vec3 high;
    float largest; // of its cards' sizes
};

// A child is a node, counted from its tree's first; or TREE_LEAF and first << 3 | count,
// of an instance's triangles or, in the top level, of the instances.
const uint TREE_LEAF = 0x80000000u;

// Each side is a child's box, as the halves of its low and high end along each axis, and then that child.
struct TreeNode {
    uvec4 left, right;
};

struct Refit {
    uint firstNode;
    uint firstTriangle; // NONE for the top level
    uint firstVertex;
    uint depth, levels[31]; // where each level's nodes start, and the last one's end
};

// One posed copy of a model: two frames of vertices blended, skinned, and pushed out along their normals.
struct Deformation {
    uint from, to;
    float blend;
    uint target, count;
    uint firstInfluence; // or NONE
    uint firstBone;
    float swell;
};

const uint LIGHT_LEAF = 0x80000000u;

struct LightNode {
    vec3 centre;
    float radius;
    uvec2 cone;  // snorm16: the axis, and the cosine of the normals' spread about it
    float power; // luminous intensity
    uint child;  // the first of two nodes, or LIGHT_LEAF and an emitter
};

// A triangle, or a bulb at a that shines along b, fading between the cosines c.x and c.y.
struct Emitter {
    vec3 a;
    float softening; // above 0 for a bulb
    vec3 b;
    float size; // a bulb's radius, or the area of the model's triangle that this is a piece of
    vec3 c;
    vec3 light; // a triangle's radiance, or a bulb's intensity
};

const uvec2 SKY_CELLS = uvec2(128, 64);

// The sky's radiance over a cell is an even part, which bounces find, and a peak, which is sought out.
struct SkyCell {
    vec3 even;
    float keep; // the chance that a pick of this cell stays, and does not go to its alias
    vec3 peak;  // over the density with which it is sampled
    uint alias;
};

// Four cells of the radiance cache.
struct Bucket {
    uvec4 keys;    // 0 is free
    vec4 light[4]; // what a white surface would reflect, and the samples that it stands for
    uvec4 sums[4]; // of this frame's samples in fixed point, and their count
};

struct Quad {
    vec4 area, source; // left, top, right, bottom: in pixels, and from 0 to 1
    vec4 colour;
    uint texture; // or NONE
    float turn;   // in radians, clockwise about the middle of the picture
};

#endif
