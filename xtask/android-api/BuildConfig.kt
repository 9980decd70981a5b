// In a real build, Gradle generates this class in the package that the app id names.

package parlour.games.app

class BuildConfig
