<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.winnow</groupId>
    <artifactId>winnow</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>native-symbol-index</artifactId>
  <name>Winnow native symbol index</name>
  <description>Does native code mention this name, and where?</description>

  <dependencies>
    <dependency>
      <groupId>dev.winnow</groupId>
      <artifactId>test-tools</artifactId>
    </dependency>
  </dependencies>
</project>
