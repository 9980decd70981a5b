<?xml version="1.0" encoding="utf-8"?>
<!-- For ./dev kotlin: compiles MainActivity.kt with no Android SDK. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>parlour.games</groupId>
  <artifactId>android-api-check</artifactId>
  <version>0</version>

  <properties>
    <!-- The version in dx's Gradle project. -->
    <kotlin.version>2.0.20</kotlin.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.jetbrains.kotlin</groupId>
      <artifactId>kotlin-stdlib</artifactId>
      <version>${kotlin.version}</version>
    </dependency>
    <!-- The framework classes of Android 15, which is compile_sdk 35. -->
    <dependency>
      <groupId>org.robolectric</groupId>
      <artifactId>android-all</artifactId>
      <version>15-robolectric-12650502</version>
    </dependency>
  </dependencies>

  <build>
    <directory>${parlour.out}</directory>
    <plugins>
      <plugin>
        <groupId>org.jetbrains.kotlin</groupId>
        <artifactId>kotlin-maven-plugin</artifactId>
        <version>${kotlin.version}</version>
        <configuration>
          <jvmTarget>17</jvmTarget>
          <args><arg>-Werror</arg></args>
          <sourceDirs>
            <sourceDir>${project.basedir}</sourceDir>
            <sourceDir>${project.basedir}/../../target/shells/android</sourceDir>
          </sourceDirs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
