<?xml version="1.0" encoding="utf-8"?>
<!-- dx first builds this against its stock resources, so it may name only those that dx has too. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android">

    <!-- For servers, for hosting, and for the loopback socket through which Dioxus draws the page. -->
    <uses-permission android:name="android.permission.INTERNET" />
    <!-- For keeping to a Wi-Fi that has no internet, and for answering to a host's lasting name. Neither asks the user. -->
    <uses-permission android:name="android.permission.ACCESS_NETWORK_STATE" />
    <uses-permission android:name="android.permission.CHANGE_WIFI_MULTICAST_STATE" />

    <application
        android:icon="@mipmap/ic_launcher"
        android:label="%NAME%"
        android:networkSecurityConfig="@xml/network_security_config"
        android:supportsRtl="true"
        android:theme="@style/AppTheme">

        <!-- A second or a recreated Activity ends the process, hence launchMode and configChanges. -->
        <activity
            android:name="dev.dioxus.main.MainActivity"
            android:configChanges="orientation|keyboardHidden|keyboard|screenSize|smallestScreenSize|locale|layoutDirection|fontScale|screenLayout|density|uiMode|navigation|touchscreen|colorMode|mcc|mnc|fontWeightAdjustment|grammaticalGender"
            android:exported="true"
            android:launchMode="singleTask"
            android:windowSoftInputMode="adjustResize">

            <intent-filter>
                <action android:name="android.intent.action.MAIN" />
                <category android:name="android.intent.category.LAUNCHER" />
            </intent-filter>

            <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <category android:name="android.intent.category.BROWSABLE" />
                <data android:scheme="%SCHEME%" />
            </intent-filter>
        </activity>
    </application>
</manifest>
