source_filename = "p.f90"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@_JF1m5count = dso_local global [4 x i8] c"\03\00\00\00", align 4
@store_ = common global [44 x i8] zeroinitializer, align 4
@demo.b = internal global [48 x i8] zeroinitializer, align 8
@.constant = private unnamed_addr constant [40 x i8] c"\00\00\80?\00\00\00@\00\00@@\00\00\80@\00\00\A0@\00\00\C0@\00\00\E0@\00\00\00A\00\00\10A\00\00 A", align 4
@.constant.8 = private unnamed_addr constant [6 x i8] c"p.f90\00", align 1
@.constant.11 = private unnamed_addr constant [4 x i8] c"\0B\00\00\00", align 4
@.constant.12 = private unnamed_addr constant [4 x i8] c"\00\00\00@", align 4
@.constant.16 = private unnamed_addr constant [48 x i8] c"</script><img src=x onerror=\22injected=1\22> caf\C3\A9\00", align 1
@m_scale_ = weak dso_local alias void (ptr, ptr, ptr), ptr @_JF1m5scale

define dso_local void @_JF1m5scale(ptr noalias %0, ptr noalias dereferenceable(4) align 4 %1, ptr noalias dereferenceable(4) align 4 %2) #0 {
entry:
  %bound.0 = alloca [8 x i8], align 8
  %t.1 = alloca [4 x i8], align 4
  %i.2 = alloca [8 x i8], align 8
  %last.3 = alloca [8 x i8], align 8
  %3 = load i32, ptr %1, align 4
  %4 = sext i32 %3 to i64
  store i64 %4, ptr %bound.0, align 8
  %5 = load i64, ptr %bound.0, align 8
  %6 = call i64 @llvm.smax.i64(i64 %5, i64 1)
  store i64 %6, ptr %bound.0, align 8
  %7 = load float, ptr %2, align 4
  store float %7, ptr %t.1, align 4
  %8 = load i64, ptr %bound.0, align 8
  %9 = sub nsw i64 %8, 2
  store i64 0, ptr %i.2, align 8
  store i64 %9, ptr %last.3, align 8
  %10 = icmp sgt i64 0, %9
  br i1 %10, label %L2, label %L1
L1:
  %11 = load i64, ptr %i.2, align 8
  %12 = getelementptr inbounds [4 x i8], ptr %0, i64 %11
  %13 = load float, ptr %12, align 4
  %14 = load float, ptr %t.1, align 4
  %15 = fmul float %13, %14
  %16 = fadd float %15, 0x3FF0000000000000
  store float %16, ptr %12, align 4
  %17 = load i64, ptr %i.2, align 8
  %18 = add nsw i64 %17, 1
  store i64 %18, ptr %i.2, align 8
  %19 = load i64, ptr %last.3, align 8
  %20 = icmp slt i64 %17, %19
  br i1 %20, label %L3, label %L2
L3:
  br label %L1
L2:
  br label %L4
L4:
  ret void
}

define dso_local void @MAIN_() #1 {
entry:
  %i.0 = alloca [8 x i8], align 8
  %t.1 = alloca [8 x i8], align 8
  %t.2 = alloca [8 x i8], align 8
  %t.3 = alloca [8 x i8], align 8
  %t.4 = alloca [8 x i8], align 8
  %t.5 = alloca [8 x i8], align 8
  %t.6 = alloca [4 x i8], align 4
  %data.7 = alloca [8 x i8], align 8
  %t.8 = alloca [8 x i8], align 8
  %i.9 = alloca [8 x i8], align 8
  %last.10 = alloca [8 x i8], align 8
  %t.11 = alloca [8 x i8], align 8
  %t.12 = alloca [8 x i8], align 8
  %t.13 = alloca [8 x i8], align 8
  %t.14 = alloca [8 x i8], align 8
  %total.15 = alloca [4 x i8], align 4
  %i.16 = alloca [8 x i8], align 8
  %last.17 = alloca [8 x i8], align 8
  %tmp.18 = alloca [4 x i8], align 4
  %t.19 = alloca [4 x i8], align 4
  %iostat.20 = alloca [4 x i8], align 4
  call void @_jf_program_start(i32 3)
  call void @llvm.memset.p0.i64(ptr align 1 @demo.b, i8 0, i64 48, i1 false)
  %0 = getelementptr inbounds [8 x i8], ptr @demo.b, i64 1
  store i64 4, ptr %0, align 8
  %1 = getelementptr inbounds [16 x i8], ptr @demo.b, i64 1
  store i32 1, ptr %1, align 4
  %2 = getelementptr inbounds [20 x i8], ptr @demo.b, i64 1
  store i8 1, ptr %2, align 1
  %3 = getelementptr inbounds [21 x i8], ptr @demo.b, i64 1
  store i8 10, ptr %3, align 1
  %4 = getelementptr inbounds [22 x i8], ptr @demo.b, i64 1
  store i8 2, ptr %4, align 1
  %5 = getelementptr inbounds [23 x i8], ptr @demo.b, i64 1
  store i8 0, ptr %5, align 1
  store i64 0, ptr %i.0, align 8
  %6 = icmp sgt i64 0, 9
  br i1 %6, label %L2, label %L1
L1:
  %7 = load i64, ptr %i.0, align 8
  %8 = getelementptr inbounds [4 x i8], ptr @.constant, i64 %7
  %9 = load float, ptr %8, align 4
  %10 = getelementptr inbounds i8, ptr @store_, i64 4
  %11 = getelementptr inbounds [4 x i8], ptr %10, i64 %7
  store float %9, ptr %11, align 4
  %12 = load i64, ptr %i.0, align 8
  %13 = add nsw i64 %12, 1
  store i64 %13, ptr %i.0, align 8
  %14 = icmp slt i64 %12, 9
  br i1 %14, label %L3, label %L2
L3:
  br label %L1
L2:
  %15 = load i32, ptr @_JF1m5count, align 4
  %16 = sext i32 %15 to i64
  store i64 %16, ptr %t.1, align 8
  %17 = load i64, ptr %t.1, align 8
  %18 = call i64 @llvm.smax.i64(i64 %17, i64 0)
  store i64 %18, ptr %t.2, align 8
  %19 = load ptr, ptr @demo.b, align 8
  store ptr %19, ptr %t.3, align 8
  %20 = getelementptr inbounds [32 x i8], ptr @demo.b, i64 1
  %21 = load i64, ptr %20, align 8
  store i64 %21, ptr %t.4, align 8
  %22 = getelementptr inbounds [24 x i8], ptr @demo.b, i64 1
  %23 = load i64, ptr %22, align 8
  store i64 %23, ptr %t.5, align 8
  %24 = load ptr, ptr %t.3, align 8
  %25 = icmp ne ptr %24, null
  %26 = load i64, ptr %t.4, align 8
  %27 = load i64, ptr %t.2, align 8
  %28 = icmp eq i64 %26, %27
  %29 = and i1 %25, %28
  %30 = zext i1 %29 to i32
  store i32 %30, ptr %t.6, align 4
  %31 = load ptr, ptr %t.3, align 8
  store ptr %31, ptr %data.7, align 8
  %32 = load i32, ptr %t.6, align 4
  %33 = and i32 %32, 1
  %34 = icmp ne i32 %33, 0
  br i1 %34, label %L5, label %L4
L4:
  %35 = load i64, ptr %t.2, align 8
  %36 = mul nsw i64 %35, 4
  %37 = call noalias align 8 ptr @_jf_allocate(i64 %36, ptr @.constant.8, i32 16)
  store ptr %37, ptr %t.8, align 8
  %38 = load ptr, ptr %t.8, align 8
  store ptr %38, ptr %data.7, align 8
  br label %L5
L5:
  %39 = load i64, ptr %t.2, align 8
  %40 = sub nsw i64 %39, 1
  store i64 0, ptr %i.9, align 8
  store i64 %40, ptr %last.10, align 8
  %41 = icmp sgt i64 0, %40
  br i1 %41, label %L7, label %L6
L6:
  %42 = getelementptr inbounds i8, ptr @store_, i64 4
  %43 = load i64, ptr %i.9, align 8
  %44 = getelementptr inbounds [4 x i8], ptr %42, i64 %43
  %45 = load float, ptr %44, align 4
  %46 = load ptr, ptr %data.7, align 8
  %47 = getelementptr inbounds [4 x i8], ptr %46, i64 %43
  store float %45, ptr %47, align 4
  %48 = load i64, ptr %i.9, align 8
  %49 = add nsw i64 %48, 1
  store i64 %49, ptr %i.9, align 8
  %50 = load i64, ptr %last.10, align 8
  %51 = icmp slt i64 %48, %50
  br i1 %51, label %L8, label %L7
L8:
  br label %L6
L7:
  %52 = load i32, ptr %t.6, align 4
  %53 = and i32 %52, 1
  %54 = icmp ne i32 %53, 0
  br i1 %54, label %L10, label %L9
L9:
  %55 = load ptr, ptr %t.3, align 8
  call void @_jf_free(ptr %55)
  %56 = load ptr, ptr %data.7, align 8
  store ptr %56, ptr @demo.b, align 8
  %57 = getelementptr inbounds [8 x i8], ptr @demo.b, i64 1
  store i64 4, ptr %57, align 8
  %58 = getelementptr inbounds [16 x i8], ptr @demo.b, i64 1
  store i32 1, ptr %58, align 4
  %59 = getelementptr inbounds [20 x i8], ptr @demo.b, i64 1
  store i8 1, ptr %59, align 1
  %60 = getelementptr inbounds [21 x i8], ptr @demo.b, i64 1
  store i8 10, ptr %60, align 1
  %61 = getelementptr inbounds [22 x i8], ptr @demo.b, i64 1
  store i8 2, ptr %61, align 1
  %62 = getelementptr inbounds [23 x i8], ptr @demo.b, i64 1
  store i8 0, ptr %62, align 1
  %63 = getelementptr inbounds [24 x i8], ptr @demo.b, i64 1
  store i64 1, ptr %63, align 8
  %64 = load i64, ptr %t.2, align 8
  %65 = getelementptr inbounds [32 x i8], ptr @demo.b, i64 1
  store i64 %64, ptr %65, align 8
  %66 = getelementptr inbounds [40 x i8], ptr @demo.b, i64 1
  store i64 4, ptr %66, align 8
  br label %L10
L10:
  br label %L11
L11:
  %67 = load i32, ptr @_JF1m5count, align 4
  %68 = icmp sgt i32 %67, 0
  br i1 %68, label %L13, label %L12
L12:
  br label %L14
L13:
  %69 = getelementptr inbounds i8, ptr @store_, i64 4
  call void @_JF1m5scale(ptr %69, ptr @.constant.11, ptr @.constant.12)
  %70 = load i32, ptr @_JF1m5count, align 4
  %71 = sub nsw i32 %70, 1
  store i32 %71, ptr @_JF1m5count, align 4
  br label %L11
L14:
  %72 = call ptr @_jf_io_begin(i32 1, i32 0, ptr @.constant.8, i32 21)
  store ptr %72, ptr %t.11, align 8
  %73 = load ptr, ptr %t.11, align 8
  call void @_jf_io_set_integer(ptr %73, i32 45, i64 1)
  %74 = load ptr, ptr @demo.b, align 8
  store ptr %74, ptr %t.12, align 8
  %75 = getelementptr inbounds [32 x i8], ptr @demo.b, i64 1
  %76 = load i64, ptr %75, align 8
  store i64 %76, ptr %t.13, align 8
  %77 = getelementptr inbounds [24 x i8], ptr @demo.b, i64 1
  %78 = load i64, ptr %77, align 8
  store i64 %78, ptr %t.14, align 8
  store float 0x0000000000000000, ptr %total.15, align 4
  %79 = load i64, ptr %t.13, align 8
  %80 = sub nsw i64 %79, 1
  store i64 0, ptr %i.16, align 8
  store i64 %80, ptr %last.17, align 8
  %81 = icmp sgt i64 0, %80
  br i1 %81, label %L16, label %L15
L15:
  %82 = load float, ptr %total.15, align 4
  %83 = load ptr, ptr %t.12, align 8
  %84 = load i64, ptr %i.16, align 8
  %85 = getelementptr inbounds [4 x i8], ptr %83, i64 %84
  %86 = load float, ptr %85, align 4
  %87 = fadd reassoc float %82, %86
  store float %87, ptr %total.15, align 4
  %88 = load i64, ptr %i.16, align 8
  %89 = add nsw i64 %88, 1
  store i64 %89, ptr %i.16, align 8
  %90 = load i64, ptr %last.17, align 8
  %91 = icmp slt i64 %88, %90
  br i1 %91, label %L17, label %L16
L17:
  br label %L15
L16:
  %92 = load float, ptr %total.15, align 4
  store float %92, ptr %tmp.18, align 4
  %93 = load ptr, ptr %t.11, align 8
  call void @_jf_io_transfer(ptr %93, ptr %tmp.18, i32 10, i64 4, i64 1)
  %94 = load ptr, ptr %t.11, align 8
  call void @_jf_io_transfer(ptr %94, ptr @.constant.16, i32 18, i64 47, i64 1)
  %95 = load ptr, ptr %t.11, align 8
  %96 = call i32 @_jf_io_end(ptr %95)
  store i32 %96, ptr %t.19, align 4
  %97 = load i32, ptr %t.19, align 4
  store i32 %97, ptr %iostat.20, align 4
  br label %L18
L18:
  ret void
}
declare void @_jf_program_start(i32) #2
declare noalias align 8 ptr @_jf_allocate(i64, ptr, i32) #2
declare void @_jf_free(ptr) #2
declare ptr @_jf_io_begin(i32, i32, ptr, i32) #2
declare void @_jf_io_set_integer(ptr, i32, i64) #2
declare void @_jf_io_transfer(ptr, ptr, i32, i64, i64) #2
declare i32 @_jf_io_end(ptr) #2

declare i64 @llvm.smax.i64(i64, i64)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
attributes #0 = { nounwind uwtable "frame-pointer"="all" }
attributes #1 = { nounwind norecurse uwtable "frame-pointer"="all" }
attributes #2 = { nounwind }
!llvm.module.flags = !{!0, !1}
!0 = !{i32 7, !"PIC Level", i32 2}
!1 = !{i32 7, !"PIE Level", i32 2}
