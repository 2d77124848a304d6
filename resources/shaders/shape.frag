#version 330 core

in vec2 local;     // along and across the shape, from its middle
flat in vec3 form; // half its straight length, its radius, its kind
flat in vec4 colour;

uniform float density;
uniform float ringWidth;

out vec4 fragment;

const float sphere = 1.0;
const float ring = 2.0;
const vec3 light = vec3(-0.4, -0.5, 0.77);

void main()
{
    // The distance to a capsule's edge, negative inside.
    float edge = length(vec2(max(abs(local.x) - form.x, 0.0), local.y)) - form.y;
    if (form.z == ring) {
        edge = abs(edge) - ringWidth / 2.0;
    }
    vec3 shade = colour.rgb;
    if (form.z == sphere) {
        vec2 across = local / form.y;
        float facing = max(dot(vec3(across, sqrt(max(1.0 - dot(across, across), 0.0))), light), 0.0);
        float gloss = facing * facing * facing * facing;
        shade = shade * (0.62 + 0.45 * facing) + 0.22 * gloss * gloss * gloss;
    }
    fragment = vec4(shade, colour.a * clamp(0.5 - edge * density, 0.0, 1.0));
}
