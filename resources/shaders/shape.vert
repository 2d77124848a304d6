#version 330 core

layout(location = 0) in vec3 position; // pixels from the top left, and depth from 0 to 1
layout(location = 1) in vec2 cornerLocal;
layout(location = 2) in vec3 cornerForm;
layout(location = 3) in vec4 cornerColour;

uniform vec2 size;

out vec2 local;
flat out vec3 form;
flat out vec4 colour;

void main()
{
    local = cornerLocal;
    form = cornerForm;
    colour = cornerColour;
    gl_Position = vec4(2.0 * position.x / size.x - 1.0, 1.0 - 2.0 * position.y / size.y, 2.0 * position.z - 1.0, 1.0);
}
