<!DOCTYPE mapper PUBLIC "-//mybatis.org//DTD Mapper 3.0//EN" "mybatis-3-mapper.dtd">
<mapper namespace="com.acme.Main$Rows">
  <select id="find" resultType="com.acme.Main$Row">select * from t <if test="least != null">where id > #{least}</if></select>
</mapper>
