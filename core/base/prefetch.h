#pragma once

namespace korak {

/// Asks for memory that will soon be read, so that the waits for several places overlap. It changes no result.
template <class Item>
void prefetch([[maybe_unused]] const Item& item)
{
#ifdef __GNUC__
    __builtin_prefetch(&item);
#endif
}

} // namespace korak
