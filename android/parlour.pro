# Rust reaches its methods by name, which the shrinker cannot see.
-keep class dev.dioxus.main.MainActivity { *; }
