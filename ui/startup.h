#pragma once

namespace korak {

/// What has to be set before the application object exists.
void prepareApplication();

/// The language and the theme that were last chosen, or else the system's language and the light theme.
void restorePreferences();

} // namespace korak
