// The part of wry's Activity that MainActivity uses. A real build generates the class.

package dev.dioxus.main

import android.webkit.WebView
import androidx.activity.ComponentActivity

abstract class WryActivity : ComponentActivity() {
    open val handleBackNavigation: Boolean = true

    open fun onWebViewCreate(webView: WebView) {}
}
