// Parlour's side of Android. It is one file because dx copies only one.
// Its counterpart is src/app/platform/native/android/activity.rs. Text crosses as UTF-8 bytes.

package dev.dioxus.main

import android.app.Activity
import android.content.ActivityNotFoundException
import android.content.ClipData
import android.content.ClipboardManager
import android.content.Intent
import android.content.res.Configuration
import android.graphics.Color
import android.graphics.drawable.ColorDrawable
import android.net.ConnectivityManager
import android.net.Network
import android.net.NetworkCapabilities
import android.net.NetworkRequest
import android.net.Uri
import android.net.wifi.WifiManager
import android.os.Build
import android.os.Bundle
import android.view.HapticFeedbackConstants
import android.view.View
import android.view.WindowInsets
import android.view.WindowInsetsController
import android.view.WindowManager
import android.webkit.WebView
import androidx.activity.OnBackPressedCallback
import java.io.ByteArrayOutputStream
import java.io.IOException
import kotlin.concurrent.thread
import kotlin.math.roundToInt

// wry's classes look for BuildConfig in this package.
typealias BuildConfig = %APP_ID%.BuildConfig

private const val LIGHT_PAGE = 0xff%LIGHT_PAGE%.toInt()
private const val DARK_PAGE = 0xff%DARK_PAGE%.toInt()
private const val PICK_FILE = 1
private val DONE = ByteArray(0)

class MainActivity : WryActivity() {
    /** A file picker that is open, and what to do with the file. */
    private class Picking(val request: Int, val work: (Uri) -> ByteArray)

    private var picking: Picking? = null
    private var page: WebView? = null
    private var chosenTheme = "system"
    private var leaveWifi: (() -> Unit)? = null

    // Off until the app runs, which in an old web view it never does.
    private val back = object : OnBackPressedCallback(false) {
        override fun handleOnBackPressed() = sendBack()
    }

    // The router's history is in Rust, not in the web view.
    override val handleBackNavigation = false

    override fun onCreate(savedInstanceState: Bundle?) {
        // First, because the superclass starts the Rust app.
        sendFilesDir(filesDir.path.toByteArray())
        super.onCreate(savedInstanceState)
        padForInsets()
        paintWindow()
        onBackPressedDispatcher.addCallback(back)
        // A restored Activity is given its first intent again.
        if (savedInstanceState == null) forwardLink(intent)
    }

    override fun onNewIntent(intent: Intent) {
        super.onNewIntent(intent)
        forwardLink(intent)
    }

    override fun onWebViewCreate(webView: WebView) {
        page = webView
        // It would be white until it has drawn, and would add a tick to ours on a long press.
        webView.setBackgroundColor(Color.TRANSPARENT)
        webView.isHapticFeedbackEnabled = false
    }

    override fun onConfigurationChanged(newConfig: Configuration) {
        super.onConfigurationChanged(newConfig)
        paintWindow()
        // A web view reads the text size only when it is made.
        page?.settings?.textZoom = (newConfig.fontScale * 100).roundToInt()
    }

    @Suppress("DEPRECATION", "OVERRIDE_DEPRECATION")
    override fun onActivityResult(requestCode: Int, resultCode: Int, data: Intent?) {
        super.onActivityResult(requestCode, resultCode, data)
        if (requestCode != PICK_FILE) return
        val asked = picking
        picking = null
        val file = data?.data?.takeIf { resultCode == Activity.RESULT_OK }
        when {
            file == null -> asked?.let { sendAnswer(it.request, null) }
            // The process was ended behind the picker, so nobody in Rust is waiting to be told.
            asked == null -> sendUnusedFile()
            // The file may be in the cloud, and slow.
            else -> thread { answer(asked.request) { asked.work(file) } }
        }
    }

    // Rust calls the public methods below on the UI thread. Each request gets exactly one reply.

    fun showTheme(theme: ByteArray) {
        // The app calls this as it starts.
        back.isEnabled = true
        chosenTheme = String(theme)
        paintWindow()
    }

    fun share(request: Int, link: ByteArray) {
        answer(request) {
            val send = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, String(link))
            startActivity(Intent.createChooser(send, null))
            DONE
        }
    }

    fun copy(request: Int, text: ByteArray) {
        answer(request) {
            clipboard().setPrimaryClip(ClipData.newPlainText("Parlour", String(text)))
            DONE
        }
    }

    fun paste(request: Int) {
        answer(request) {
            val item = clipboard().primaryClip?.takeIf { it.itemCount > 0 }?.getItemAt(0)
            (item?.coerceToText(this) ?: "").toString().toByteArray()
        }
    }

    fun saveFile(request: Int, name: ByteArray, bytes: ByteArray) {
        val fileName = String(name)
        // The picker appends the type's extension to a name that lacks it.
        val type = if (fileName.endsWith(".png")) "image/png" else "application/json"
        val create = Intent(Intent.ACTION_CREATE_DOCUMENT).setType(type).putExtra(Intent.EXTRA_TITLE, fileName)
        pick(create, Picking(request) { file ->
            write(file, bytes)
            DONE
        })
    }

    fun openFile(request: Int, mostBytes: Int) {
        // Any type, because a backup that came through a chat app may have lost its own.
        pick(Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), Picking(request) { file -> read(file, mostBytes) })
    }

    fun keepAwake(on: Boolean) {
        val flag = WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON
        window.setFlags(if (on) flag else 0, flag)
    }

    fun stayOnWifi(on: Boolean) {
        leaveWifi?.invoke()
        leaveWifi = null
        val networks = getSystemService(ConnectivityManager::class.java)?.takeIf { on } ?: return
        // A phone's own hotspot is no such network, so its host stays unbound.
        val binder = object : ConnectivityManager.NetworkCallback() {
            override fun onAvailable(network: Network) {
                networks.bindProcessToNetwork(network)
            }

            override fun onLost(network: Network) {
                if (networks.boundNetworkForProcess == network) networks.bindProcessToNetwork(null)
            }
        }
        val wifi = NetworkRequest.Builder()
            .addTransportType(NetworkCapabilities.TRANSPORT_WIFI)
            .removeCapability(NetworkCapabilities.NET_CAPABILITY_INTERNET)
        networks.registerNetworkCallback(wifi.build(), binder)
        // Without it, the phone drops the questions in which guests look up the host's name.
        val multicast = applicationContext.getSystemService(WifiManager::class.java)?.createMulticastLock("Parlour")
        multicast?.acquire()
        leaveWifi = {
            networks.unregisterNetworkCallback(binder)
            networks.bindProcessToNetwork(null)
            multicast?.release()
        }
    }

    fun tick() {
        window.decorView.performHapticFeedback(HapticFeedbackConstants.LONG_PRESS)
    }

    fun leave() {
        moveTaskToBack(true)
    }

    private fun forwardLink(intent: Intent) {
        val fromRecents = intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY != 0
        if (!fromRecents) intent.dataString?.let { sendLink(it.toByteArray()) }
    }

    /**
     * Keeps the page clear of the bars, the cutout and the keyboard. Older web views report no
     * insets to CSS, so none are passed on. Before Android 11 the system does the padding.
     */
    private fun padForInsets() {
        if (Build.VERSION.SDK_INT < Build.VERSION_CODES.R) return
        @Suppress("DEPRECATION")
        window.setDecorFitsSystemWindows(false)
        requireViewById<View>(android.R.id.content).setOnApplyWindowInsetsListener { content, insets ->
            val covered = insets.getInsets(WindowInsets.Type.systemBars() or WindowInsets.Type.displayCutout() or WindowInsets.Type.ime())
            content.setPadding(covered.left, covered.top, covered.right, covered.bottom)
            WindowInsets.CONSUMED
        }
    }

    // From Android 15 the bars are transparent, and the calls that colour them do nothing.
    @Suppress("DEPRECATION")
    private fun paintWindow() {
        val night = resources.configuration.uiMode and Configuration.UI_MODE_NIGHT_MASK == Configuration.UI_MODE_NIGHT_YES
        val dark = chosenTheme == "dark" || (chosenTheme != "light" && night)
        val colour = if (dark) DARK_PAGE else LIGHT_PAGE
        window.setBackgroundDrawable(ColorDrawable(colour))
        window.statusBarColor = colour
        window.navigationBarColor = colour
        // Dark icons are asked for in both ways, because the theme sets the older flags on every version.
        val decor = window.decorView
        val flags = View.SYSTEM_UI_FLAG_LIGHT_STATUS_BAR or View.SYSTEM_UI_FLAG_LIGHT_NAVIGATION_BAR
        decor.systemUiVisibility = if (dark) decor.systemUiVisibility and flags.inv() else decor.systemUiVisibility or flags
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.R) {
            val bars = WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS or WindowInsetsController.APPEARANCE_LIGHT_NAVIGATION_BARS
            window.insetsController?.setSystemBarsAppearance(if (dark) 0 else bars, bars)
        }
    }

    private fun clipboard(): ClipboardManager = getSystemService(ClipboardManager::class.java) ?: error("no-clipboard")

    private fun pick(intent: Intent, next: Picking) {
        if (picking != null) return sendFailure(next.request, "already-choosing".toByteArray())
        try {
            @Suppress("DEPRECATION")
            startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), PICK_FILE)
            picking = next
        } catch (_: ActivityNotFoundException) {
            sendFailure(next.request, "no-picker".toByteArray())
        }
    }

    private fun write(file: Uri, bytes: ByteArray) {
        // Plain "w" may leave the tail of a longer file, but some providers know nothing else.
        val stream = runCatching { contentResolver.openOutputStream(file, "wt") }.getOrElse { contentResolver.openOutputStream(file, "w") }
        (stream ?: throw IOException("not-opened")).use { it.write(bytes) }
    }

    private fun read(file: Uri, mostBytes: Int): ByteArray {
        val bytes = ByteArrayOutputStream()
        val chunk = ByteArray(DEFAULT_BUFFER_SIZE)
        (contentResolver.openInputStream(file) ?: throw IOException("not-opened")).use { stream ->
            while (bytes.size() < mostBytes) {
                val count = stream.read(chunk, 0, minOf(chunk.size, mostBytes - bytes.size()))
                if (count < 0) break
                bytes.write(chunk, 0, count)
            }
        }
        return bytes.toByteArray()
    }

    private fun answer(request: Int, work: () -> ByteArray) {
        runCatching(work).fold(
            onSuccess = { sendAnswer(request, it) },
            onFailure = { sendFailure(request, (it.message ?: it.javaClass.simpleName).toByteArray()) },
        )
    }

    private external fun sendFilesDir(path: ByteArray)
    private external fun sendLink(link: ByteArray)
    private external fun sendBack()
    private external fun sendUnusedFile()

    /** Null means that the user cancelled. */
    private external fun sendAnswer(request: Int, data: ByteArray?)

    /** Our own causes are codes, which Rust puts into words. */
    private external fun sendFailure(request: Int, cause: ByteArray)
}
