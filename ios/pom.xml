<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.winnow</groupId>
    <artifactId>winnow</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>ios</artifactId>
  <name>Winnow iOS</name>
  <description>Codename One's conventions, repairs to its iOS port, and the Xcode project.</description>

  <dependencies>
    <dependency>
      <groupId>dev.winnow</groupId>
      <artifactId>translator</artifactId>
    </dependency>
    <dependency>
      <groupId>com.googlecode.plist</groupId>
      <artifactId>dd-plist</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.winnow</groupId>
      <artifactId>test-tools</artifactId>
    </dependency>
  </dependencies>
</project>
